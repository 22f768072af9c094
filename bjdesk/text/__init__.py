"""Words for hands, actions, money and numbers."""
