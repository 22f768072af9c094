"""A person's count: choosing it, and checking it at the table. No Qt."""
