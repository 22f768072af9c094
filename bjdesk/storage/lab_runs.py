"""The lab's saved runs. Each is one JSON document, so that one damaged run costs no other."""

import json
import time
from dataclasses import dataclass
from typing import NamedTuple

from bjdesk.engine.errors import BjdeskError
from bjdesk.simulation import Estimate, Result
from bjdesk.storage.errors import UnknownKeyError
from bjdesk.storage.plain_data import from_plain, to_plain
from bjdesk.storage.profile import Profile

FORMAT = 1
_NEWER = "This run was saved by a newer bjdesk. It is kept as it is: update to open it."


class UnreadableRunError(BjdeskError):
    pass


@dataclass(frozen=True)
class TrailPoint:
    rounds: int
    edges: tuple[Estimate | None, ...]  # by seat; None until the seat has bet


@dataclass(frozen=True)
class LabRun:
    result: Result
    seat: int  # the one that the run is about
    stand_ins: tuple[int, ...]  # the seats of people, which the computer played
    trail: tuple[TrailPoint, ...]  # how the estimates settled

    def __post_init__(self) -> None:
        seats = len(self.result.plan.players)
        sizes = {len(self.result.players), *(len(point.edges) for point in self.trail)}
        if sizes != {seats} or not 0 <= self.seat < seats:
            raise ValueError("its seats do not match")


class Listing(NamedTuple):
    id: int
    time: int
    name: str


def list_runs(profile: Profile) -> list[Listing]:
    """The newest first."""
    return [Listing(*row) for row in profile.rows("SELECT id, time, name FROM lab_runs ORDER BY id DESC")]


def add_run(profile: Profile, name: str, run: LabRun) -> Listing:
    now, text = int(time.time()), json.dumps({"format": FORMAT, **to_plain(run)}, separators=(",", ":"))
    return Listing(profile.run("INSERT INTO lab_runs (time, name, run) VALUES (?, ?, ?)", now, name, text), now, name)


def load_run(profile: Profile, run_id: int) -> LabRun:
    [(text,)] = profile.rows("SELECT CAST(run AS BLOB) FROM lab_runs WHERE id = ?", run_id)
    try:
        plain = json.loads(text)
        if plain.pop("format") > FORMAT:
            raise UnreadableRunError(_NEWER)
        return from_plain(LabRun, plain)
    except UnknownKeyError as error:
        raise UnreadableRunError(_NEWER) from error
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise UnreadableRunError(f"This run is damaged and cannot be read. It is kept as it is. ({error})") from error


def rename_run(profile: Profile, run_id: int, name: str) -> None:
    profile.run("UPDATE lab_runs SET name = ? WHERE id = ?", name, run_id)


def delete_run(profile: Profile, run_id: int) -> None:
    profile.run("DELETE FROM lab_runs WHERE id = ?", run_id)
