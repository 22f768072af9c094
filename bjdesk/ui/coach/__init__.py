"""The coach, the strategy chart and the hand calculator."""
