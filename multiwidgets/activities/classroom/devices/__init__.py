"""How pupils' tablets and the projector connect to a room, and what they are shown."""
