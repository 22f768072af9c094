"""The drills: their questions, answers and the price of a wrong one."""
