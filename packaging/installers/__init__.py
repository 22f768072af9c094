"""The steps of build.py. `contents`, `icons` and `notices` run inside PyInstaller; the rest need only Python."""
