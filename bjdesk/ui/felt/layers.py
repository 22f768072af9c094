"""The layers of the felt, from the cloth up. Cards lie in the order in which they were dealt."""

PRINTED, FURNITURE, GLOW, CARDS, CHIPS, LABELS, SPEECH = range(7)
