"""Records as CSV or JSON, written one at a time so that any number fit in memory."""

import csv
import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TextIO

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def write_csv(out: TextIO, header: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> None:
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(header)
    writer.writerows([_never_a_formula(row[name]) for name in header] for row in rows)


def write_json(out: TextIO, records: Iterable[Mapping[str, Any]]) -> None:
    """One array, with a record on each line."""
    out.write("[")
    for number, record in enumerate(records):
        out.write(f"{',' if number else ''}\n{json.dumps(record)}")
    out.write("\n]\n")


def _never_a_formula(cell: Any) -> Any:
    is_formula = isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA_STARTS)
    return f"'{cell}" if is_formula else cell
