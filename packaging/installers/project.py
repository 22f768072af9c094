"""What every installer says about bjdesk."""

import tomllib
from pathlib import Path

from bjdesk import __version__

ROOT = Path(__file__).resolve().parents[2]
PACKAGING = ROOT / "packaging"
VERSION = __version__
APP_ID = "org.bjdesk.bjdesk"
WINDOWED_PROGRAM = "bjdesk-table"  # on Windows, where `bjdesk` is the console program
DEPENDENCIES: list[str] = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
