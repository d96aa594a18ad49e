"""What each widget shows and how it answers a player, with no display library."""
