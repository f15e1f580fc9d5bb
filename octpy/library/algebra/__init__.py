"""Linear algebra and special matrices."""
