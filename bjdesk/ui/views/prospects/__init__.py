"""The dialog that answers "Would I win?"."""
