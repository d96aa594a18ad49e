"""What every game shares: dealing, history, players, checks and saved records."""
