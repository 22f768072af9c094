"""The daily challenge, and personal bests."""
