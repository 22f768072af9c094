"""Exact expected values. Use `api`: it loads NumPy and Numba only when it is first asked."""
