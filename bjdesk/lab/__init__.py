"""The lab: what to simulate, and what a run says. No Qt."""
