"""The action bar and its buttons."""
