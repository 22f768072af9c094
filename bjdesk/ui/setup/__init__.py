"""Table set-up."""
