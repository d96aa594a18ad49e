"""What a teacher can send with no code: our activities and lessons, and her own."""
