"""Drawing and animating cards, chips and the table, with its buttons and sounds, for any feature."""
