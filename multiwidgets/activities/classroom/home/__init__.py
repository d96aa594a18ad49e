"""Homework: setting it, and taking in what comes back."""
