"""The strategy editor: drafts of saved players, and what their charts are worth. No Qt."""
