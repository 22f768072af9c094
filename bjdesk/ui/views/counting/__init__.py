"""Choosing a count, its indices and its ramp."""
