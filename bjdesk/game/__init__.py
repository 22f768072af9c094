"""Play at a table: dealing, storing, resuming, and what is on show. No Qt."""
