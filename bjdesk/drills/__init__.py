"""The drills: their questions, the path through them, and the review queue. No Qt."""
