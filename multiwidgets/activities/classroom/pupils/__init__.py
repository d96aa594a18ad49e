"""Who is in a class: its list, their names and devices, and who plays with whom."""
