"""The main window, its menus, and the joining of the features."""
