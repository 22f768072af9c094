"""A person's sitting: the table, its coach, saving and resuming. No Qt."""
