"""Where the installed program starts."""

import ctypes
import multiprocessing
import os
import sys
from pathlib import Path


def under_wine() -> bool:
    if sys.platform != "win32":
        return False
    return hasattr(ctypes.windll.ntdll, "wine_get_version")


def launch() -> None:
    for name in "stdout", "stderr":
        if getattr(sys, name) is None:  # started from a Windows shortcut
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    if sys.platform == "linux":  # a desktop's own Qt plug-ins would not match this Qt
        os.environ["QT_PLUGIN_PATH"] = str(Path(__file__).parent / "PySide6" / "Qt" / "plugins")
    multiprocessing.freeze_support()  # a child process goes no further
    if under_wine():
        from PySide6.QtGui import QGuiApplication

        QGuiApplication.setDesktopSettingsAware(False)  # Qt would abort while it asks for the theme

    from bjdesk.cli.main import main

    main()


if __name__ == "__main__":
    launch()
