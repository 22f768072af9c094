"""The `bjdesk` command."""

import io
import multiprocessing
import sys

from bjdesk import folders
from bjdesk.engine.errors import BjdeskError

BAD_INPUT = 2


def main() -> None:
    multiprocessing.freeze_support()
    sys.path.append(str(folders.plugins()))
    for stream in sys.stdout, sys.stderr:
        # A narrow console encoding must not turn a minus sign into a traceback.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", encoding="utf-8" if sys.platform == "win32" else None)
    try:
        _run()
    except BjdeskError as error:
        print(f"bjdesk: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)


def _run() -> None:
    if len(sys.argv) > 1:
        from bjdesk.cli.commands import app

        app(prog_name="bjdesk")
    else:  # a double click has nothing to parse, and is spared the parser's time and memory
        from bjdesk.cli.window import open_table
        from bjdesk.game.launch import Launch

        sys.exit(open_table(Launch()))
