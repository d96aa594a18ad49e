"""Thin anywidget shells round the screens."""
