"""Records as CSV or JSON, written one at a time so that any number fit in memory."""

import csv
import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TextIO

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def write_csv(out: TextIO, header: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> None:
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(header)
    # The test of a cell is written out here, as a call for each slows a long export.
    writer.writerows(
        [
            f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA_STARTS) else cell
            for cell in map(row.__getitem__, header)
        ]
        for row in rows
    )


def write_json(out: TextIO, records: Iterable[Mapping[str, Any]]) -> None:
    """One array, with a record on each line."""
    out.write("[")
    for number, record in enumerate(records):
        out.write(f"{',' if number else ''}\n{json.dumps(record)}")
    out.write("\n]\n")
