"""Pictures to keep: plots, stills and printables."""
