"""What the class sees on the wall, and the ways from which the teacher picks it."""
