"""The coach: grading decisions, and saying why one play is better than another. No Qt."""
