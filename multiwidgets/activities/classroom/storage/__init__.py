"""How a class is kept on the disk, and how it travels as a file."""
