"""Multimany: cards, builds, I See! and Major Construction."""
