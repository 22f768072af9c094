"""Grading decisions, and saying why one play is better than another."""
