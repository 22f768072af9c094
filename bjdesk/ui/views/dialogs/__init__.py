"""The dialogs, and the plots in them."""
