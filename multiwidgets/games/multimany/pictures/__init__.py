"""What the pictures of I See! and Major Construction share."""
