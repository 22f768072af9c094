"""The strategy editor."""
