"""bjdesk: a desktop blackjack table, coach and simulator.

Only the names exported here are promised to programs; the subpackages are internal.
"""

__version__ = "0.1.0"
__all__ = ["__version__"]
