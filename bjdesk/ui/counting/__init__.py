"""The count at the table, and choosing a count, its indices and its ramp."""
