"""Background work, in child processes."""
