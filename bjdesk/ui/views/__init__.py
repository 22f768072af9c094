"""Everything that is drawn or heard. Views hold no rules."""
