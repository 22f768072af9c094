"""Casino conditions: their page in Learn, and what they add to the table."""
