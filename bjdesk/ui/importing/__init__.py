"""Importing a chart, indices or a ramp, with a preview."""
