"""One export, from a profile to a stream or a file. The window and the command both come here."""

import contextlib
import csv
import itertools
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple, TextIO

from bjdesk.analysis.checks import check_rules
from bjdesk.atomic_file import AtomicFile
from bjdesk.engine.errors import BjdeskError
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import format_rules
from bjdesk.files.exports.formats import write_csv, write_json
from bjdesk.files.exports.records import Fields, history_records, history_row, statistics_records, time_text
from bjdesk.files.exports.runs import result_fields, result_rows
from bjdesk.players.charts import chart_for
from bjdesk.simulation.figures import DEFAULT_RISK
from bjdesk.storage.errors import left_out_text
from bjdesk.storage.lab_runs import UnreadableRunError, list_runs, load_run
from bjdesk.storage.profile import Profile
from bjdesk.storage.rounds import human_rounds
from bjdesk.storage.schema import ALL_TIME

_REPORT_SECONDS = 0.2
_LOCAL_TIME = len("2000-01-01T00:00:00")


class Subject(StrEnum):
    HISTORY = "history"
    STATISTICS = "statistics"
    CHART = "chart"
    LAB = "lab"


class StoppedError(BjdeskError):
    pass


class Written(NamedTuple):
    records: int
    notices: list[str]


@dataclass(frozen=True)
class Export:
    subject: Subject
    as_json: bool
    folder: Path  # the profile's
    rules: Rules  # of the chart
    scope: int = ALL_TIME  # of the statistics

    def save(
        self,
        file: AtomicFile,
        progress: Callable[[float], None] = lambda _share: None,
        should_stop: Callable[[], bool] = lambda: False,
    ) -> Written:
        def report(share: float) -> None:
            if should_stop():
                raise StoppedError("the export was stopped, and nothing was written")
            progress(share)

        # Without the mark, Excel reads accents as Windows-1252. JSON must not have one.
        encoding = "utf-8" if self.as_json else "utf-8-sig"
        with file.drafting() as draft, draft.open("w", encoding=encoding, newline="") as out:
            return self.write(out, report)

    def write(self, out: TextIO, progress: Callable[[float], None] = lambda _share: None) -> Written:
        notices: list[str] = []
        counter = itertools.count()
        with contextlib.closing(Profile.read(self.folder)) as profile:
            records = (record for record, _ in zip(self._records(profile, notices, progress), counter, strict=False))
            if self.as_json:
                write_json(out, records)
            elif first := next(records, None):
                write_csv(out, list(first), map(_for_spreadsheets, itertools.chain([first], records)))
        if profile.damaged:
            notices.append(left_out_text(profile.damaged))
        return Written(next(counter), notices)

    def _records(self, profile: Profile, notices: list[str], progress: Callable[[float], None]) -> Iterator[Fields]:
        match self.subject:
            case Subject.HISTORY:
                records = _reporting(profile, history_records(profile), progress)
                yield from records if self.as_json else map(history_row, records)
            case Subject.STATISTICS:
                yield from statistics_records(profile, self.scope)
            case Subject.CHART:
                rules = {"rules": format_rules(self.rules)} if self.as_json else {}
                lines = chart_for(check_rules(self.rules)).to_csv(full=True).splitlines()
                yield from (rules | row for row in csv.DictReader(lines))
            case Subject.LAB:
                yield from self._runs(profile, notices)

    def _runs(self, profile: Profile, notices: list[str]) -> Iterator[Fields]:
        for listing in reversed(list_runs(profile)):
            try:
                result = load_run(profile, listing.id).result
            except UnreadableRunError as error:
                notices.append(f"“{listing.name}” was left out. {error}")
                continue
            start = {"run": listing.name, "time": time_text(listing.time)}
            if self.as_json:
                yield start | result_fields(result, DEFAULT_RISK)
            else:
                yield from (start | row for row in result_rows([result], DEFAULT_RISK, by_count=False))


def has_records(profile: Profile, subject: Subject, scope: int) -> bool:
    match subject:
        case Subject.HISTORY:
            return bool(list(human_rounds(profile, last=1)))
        case Subject.STATISTICS:
            return any(statistics_records(profile, scope))
        case Subject.LAB:
            return bool(list_runs(profile))
    return True


def _reporting(profile: Profile, records: Iterable[Fields], progress: Callable[[float], None]) -> Iterator[Fields]:
    [(latest,)] = profile.rows("SELECT MAX(id) FROM rounds")
    due = 0.0
    for record in records:
        if time.monotonic() >= due:
            progress(min(record["round"] / (latest or 1), 1))
            due = time.monotonic() + _REPORT_SECONDS
        yield record


def _for_spreadsheets(row: Fields) -> Fields:
    """They take a time with a zone for text."""
    return row | {"time": row["time"][:_LOCAL_TIME].replace("T", " ")} if "time" in row else row
