"""Charts, index lists and ramps as people save them: text, workbooks and pasted cells."""

from bjdesk.files.sheets.pages import SourceFile
from bjdesk.files.sheets.reading import read_files, read_sources
from bjdesk.files.sheets.results import Imported, ImportQuestion, Reading
from bjdesk.files.sheets.writing import indices_csv, ramp_csv

__all__ = [
    "ImportQuestion",
    "Imported",
    "Reading",
    "SourceFile",
    "indices_csv",
    "ramp_csv",
    "read_files",
    "read_sources",
]
