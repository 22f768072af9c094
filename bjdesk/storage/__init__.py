"""The SQLite profile: rounds, bankrolls, totals and the unfinished hand."""
