"""How to play, the proof of the shuffle, and about."""
