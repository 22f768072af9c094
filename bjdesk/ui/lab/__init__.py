"""The lab: simulations of the table, and what to make of them."""
