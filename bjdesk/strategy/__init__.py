"""Ways to play, bet and insure, and the table that seats players and plays rounds."""
