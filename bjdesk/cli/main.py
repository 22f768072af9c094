"""The `bjdesk` command."""

import errno
import gc
import io
import os
import sys
from pathlib import Path
from typing import NoReturn, TextIO

from bjdesk import folders
from bjdesk.engine.errors import BjdeskError

BAD_INPUT = 2
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
_WRITE_FAILURES = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EBADF)


def main() -> None:
    # Starting makes many objects and no garbage, and NumPy's idle threads would spin on the other cores.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    sys.path.append(str(folders.plugins()))
    _prepare_streams()
    try:
        try:
            _run()
        finally:
            gc.freeze()  # or Python would spend a tenth of a second on looking for garbage as it exits
            sys.stdout.flush()  # here, where a full disk can still be reported
    except BjdeskError as error:
        _fail(str(error))
    except BrokenPipeError:  # the reader, such as head, has all that it wants
        _abandon(sys.stdout)
        sys.exit(1)
    except OSError as error:
        _abandon(sys.stdout)
        unwritten = error.errno in _WRITE_FAILURES and error.filename is None
        _fail(f"cannot write the output: {error.strerror}" if unwritten else str(error))


def _prepare_streams() -> None:
    """Python has None for a stream that the shell closed."""
    sys.stdin = sys.stdin or Path(os.devnull).open()  # noqa: SIM115
    sys.stdout = sys.stdout or Path(os.devnull).open("w")  # noqa: SIM115
    sys.stderr = sys.stderr or Path(os.devnull).open("w")  # noqa: SIM115
    for stream in sys.stdout, sys.stderr:
        # A narrow console encoding must not turn a minus sign into a traceback.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", encoding="utf-8" if sys.platform == "win32" else None)


def _fail(message: str) -> NoReturn:
    try:
        print(f"bjdesk: {message}", file=sys.stderr, flush=True)
    except OSError:
        _abandon(sys.stderr)
    sys.exit(BAD_INPUT)


def _abandon(stream: TextIO) -> None:
    """Or else Python would try to write the rest as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _run() -> None:
    if len(sys.argv) > 1:
        from bjdesk.cli.commands import app

        app(prog_name="bjdesk")
    else:  # a double click has nothing to parse, and is spared the parser's time and memory
        from bjdesk.cli.window import open_table
        from bjdesk.game.launch import Launch

        sys.exit(open_table(Launch()))
