"""What the stills of all screens share: their words, their faces and a game's frame."""
