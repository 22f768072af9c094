"""QObject and item models over the game. QtCore only."""
