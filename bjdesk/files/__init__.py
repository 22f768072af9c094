"""Rules and players as people save them."""
