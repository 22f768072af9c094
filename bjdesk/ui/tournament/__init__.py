"""Tournaments: the page, an event on the felt with its coach, its review, and the last-hand drill."""
