"""Computer players by name, as they are chosen in set-up and on the command line."""
