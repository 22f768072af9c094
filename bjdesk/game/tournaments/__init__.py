"""Tournaments as a person plays them: storing and resuming, what is on show, and the words for it."""
