"""The drills, their path and their charts."""
