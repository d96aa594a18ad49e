"""Exact answers, simulation and review."""
