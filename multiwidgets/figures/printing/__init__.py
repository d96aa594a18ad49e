"""Kits and worksheets to print, as vector PDFs."""
