"""Would I win? A player built from a person's record, and run at any table. Only `estimate` loads Numba."""
