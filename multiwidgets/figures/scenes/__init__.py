"""What the pictures show, whichever painter paints them."""
