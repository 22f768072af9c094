"""Tournaments, without a window or a profile.

`formats`, `entrants` and `circuit` say what is played and by whom. `event.Tournament` plays it a move at a time, and
`computers.Computers` makes the moves that are no person's. `coach`, `review` and `drill` advise. Only `odds` imports
NumPy, and it is loaded by the first call that needs it; a docstring says "slow" where that is so.
"""
