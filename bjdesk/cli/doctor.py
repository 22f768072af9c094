"""`bjdesk doctor`"""

import contextlib
import importlib
import os
import platform
import queue
import sqlite3
import sys
import tempfile
from collections.abc import Callable, Iterator
from importlib import metadata
from pathlib import Path

import typer

from bjdesk import folders
from bjdesk.analysis import api
from bjdesk.backups import damage_in
from bjdesk.cli.run_console import print_columns
from bjdesk.engine.errors import BjdeskError
from bjdesk.engine.plugins import RULE_SETS, STRATEGIES, installed
from bjdesk.engine.rules import Rules
from bjdesk.folders import FILE_NAME
from bjdesk.licences import LIBRARIES
from bjdesk.qt_libraries import missing_libraries_advice
from bjdesk.simulation import NamedPlayer, SimulationPlan, run
from bjdesk.simulation.workers import usable_cores
from bjdesk.storage import schema
from bjdesk.storage.database_file import copy_database
from bjdesk.storage.errors import ProfileError
from bjdesk.storage.profile import Profile, explained, suspect
from bjdesk.storage.stored import Stored
from bjdesk.ui.jobs.worker import Finished, JobProgress, Worker
from bjdesk.version import __version__

Check = Callable[[], str]  # says what it found, or raises

FAILED = 1
_PATIENCE_SECONDS = 600  # for a first compile on a slow and busy machine
# No other check is sure to load these.
_LOADED_LATE = ("cattrs", "charset_normalizer", "fsrs", "miniaudio", "psutil", "python_calamine", "tomlkit")
_SINGLE_DECK = "1D NDAS"
_SINGLE_DECK_VALUE = 0.0004125158  # of a round, with the best play
_ROUNDS = 200_000
_SIMULATION_TOLERANCE = 0.005  # a chart gives up a little to the best play, and the run is short


def doctor() -> None:
    """Show versions and folders and check that each part works, for a bug report. Exits with 1 if one does not."""
    print_columns(_facts(), left=2)
    print("\nChecking. This takes some seconds if the analyzer and the simulator have yet to compile.\n", flush=True)
    failures = 0
    for name, outcome in _outcomes():
        failures += outcome.error is not None
        finding = f"FAILED  {outcome.error}" if outcome.error else f"ok      {outcome.value}"
        print(f"{name:<15}{finding}", flush=True)
    print(f"\n{failures} of the checks failed." if failures else "\nAll is well.")
    if failures:
        raise typer.Exit(FAILED)


def _facts() -> list[tuple[str, str]]:
    packaged = getattr(sys, "frozen", False)
    return [
        ("bjdesk", f"{__version__} (packaged)" if packaged else __version__),
        ("System", f"{platform.platform()}, {usable_cores()} cores"),
        ("Python", platform.python_version()),
        ("SQLite", sqlite3.sqlite_version),
        *((library, _version(library)) for library in LIBRARIES),
        ("Program", str(Path(sys.executable).parent if packaged else Path(folders.__file__).parent)),
        ("Profile", str(folders.home())),
        ("Plug-in folder", str(folders.plugins())),
        ("Plug-ins", ", ".join([*installed(STRATEGIES), *installed(RULE_SETS)]) or "none"),
        ("Cache", str(folders.cache())),
    ]


def _version(library: str) -> str:
    try:
        return metadata.version(library)
    except metadata.PackageNotFoundError:
        return "not installed"


def _outcomes() -> Iterator[tuple[str, Finished]]:
    """Checks that load Qt or Numba run side by side in child processes, so that even a crash is reported."""
    for name, check in {"storage": check_storage, "profile": check_profile, "cache": check_cache}.items():
        yield name, _attempt(check)
    apart = {
        "child process": check_child, "libraries": check_libraries, "cards": check_cards, "window": check_window,
        "analyzer": check_analyzer, "simulator": check_simulator,
    }  # fmt: skip
    with contextlib.ExitStack() as cleanup:
        answers = {name: _begin(check, cleanup) for name, check in apart.items()}
        for name, answer in answers.items():
            try:
                message = answer.get(timeout=_PATIENCE_SECONDS)
            except queue.Empty:
                message = Finished(error=BjdeskError(f"There was no answer in {_PATIENCE_SECONDS // 60} minutes."))
            assert isinstance(message, Finished)
            yield name, message if message.error else message.value


def _begin(check: Check, cleanup: contextlib.ExitStack) -> queue.SimpleQueue[JobProgress | Finished]:
    answer: queue.SimpleQueue[JobProgress | Finished] = queue.SimpleQueue()
    try:
        worker = Worker(answer.put)
    except OSError as error:
        answer.put(Finished(error=BjdeskError(f"No child process could be started: {error}")))
    else:
        cleanup.callback(worker.end)
        worker.run(_attempt, (check,), with_progress=False)
    return answer


def _attempt(check: Check) -> Finished:
    try:
        return Finished(check())
    except BjdeskError as error:
        return Finished(error=BjdeskError(str(error)))
    except Exception as error:  # whatever is broken, the other checks go on
        return Finished(error=BjdeskError(f"{type(error).__name__}: {error}"))


def check_storage() -> str:
    trial = Stored("doctor", str, "")
    with tempfile.TemporaryDirectory() as folder:
        with contextlib.closing(Profile.open(Path(folder))) as profile:
            trial.write(profile, __version__)
        with contextlib.closing(Profile.read(Path(folder))) as profile:
            if trial.read(profile) != __version__:
                raise BjdeskError("A trial profile did not keep what was saved in it.")
    return f"a trial profile of format {schema.VERSION} saves and opens"


def check_profile() -> str:
    """Opens a copy, since even reading a profile can leave a log or a note of damage beside it."""
    home = folders.home()
    nearest = next(path for path in (home, *home.absolute().parents) if path.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise BjdeskError(f"bjdesk cannot save in {nearest}. Set BJDESK_HOME to a folder that you can write to.")
    if not (home / FILE_NAME).exists():
        return "there is none yet; the window makes one"
    with tempfile.TemporaryDirectory() as folder:
        copy_database(home / FILE_NAME, copy := Path(folder, FILE_NAME))
        try:
            Profile.read(copy.parent).close()
            with explained(copy):
                finding = damage_in(copy)
        except ProfileError as error:
            raise BjdeskError(str(error).replace(folder, str(home))) from error
    if finding:
        suspect(home)
        raise BjdeskError(f"The profile in {home} is damaged ({finding}). The next start sets the damage aside.")
    return "a copy of it opens, and is undamaged"


def check_cache() -> str:
    folder = folders.cache()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise BjdeskError(
            f"bjdesk cannot write in {folder} ({error.strerror}), so it must compile at every start. "
            "Set BJDESK_CACHE to a folder that you can write to."
        ) from error
    return "can be written"


def check_child() -> str:
    return f"process {os.getpid()} started and answered"


def check_libraries() -> str:
    for module in _LOADED_LATE:
        importlib.import_module(module)
    return "those for drills, sound and files load"


def check_cards() -> str:
    with _qt():
        from bjdesk.ui.app.inspection import draw_artwork
    return draw_artwork()


def check_window() -> str:
    with _qt():
        from bjdesk.ui.app.inspection import load_screens
    return load_screens()


@contextlib.contextmanager
def _qt() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise BjdeskError(f"Qt does not load: {missing_libraries_advice() or error}") from error


def check_analyzer() -> str:
    rules = Rules.parse(_SINGLE_DECK)
    value = api.edge(rules)
    if abs(value - _SINGLE_DECK_VALUE) > 1e-9:
        raise BjdeskError(f"It values {_SINGLE_DECK} at {value:+.10f}, and the truth is {_SINGLE_DECK_VALUE:+.10f}.")
    return f"{_SINGLE_DECK} is worth {value:+.6f} a round, as it should be"


def check_simulator() -> str:
    rules = Rules.parse("vegas-strip")
    value = run(SimulationPlan(rules, (NamedPlayer.named("basic", rules),), rounds=_ROUNDS, seed=1)).players[0].ev.value
    exact = api.edge(rules)
    if not abs(value - exact) <= _SIMULATION_TOLERANCE:
        raise BjdeskError(f"It values basic strategy at {value:+.4f} a round, and the analyzer at {exact:+.4f}.")
    return f"{_ROUNDS:,} rounds give {value:+.4f} a round, beside the analyzer's {exact:+.4f}"
