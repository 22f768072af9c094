"""Charts, index lists and ramps as people save them: text, workbooks and pasted cells."""

from bjdesk.files.sheets.results import Imported

__all__ = ["Imported"]
