"""Looking back on play: the review of a session, and the rates that its rules lead one to expect."""
