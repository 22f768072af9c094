"""Asking for a file, without holding up the window."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget


def choose_file(
    parent: QWidget, title: str, kinds: Mapping[str, str], chosen: Callable[[Path], object], *, save_as: str = ""
) -> None:
    """`kinds` has a suffix for each filter. With `save_as`, a suggested name, the file is one to write."""
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    chooser = QFileDialog(parent, title, str(folder if folder.is_dir() else Path.home()), ";;".join(kinds))
    if save_as:
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.selectFile(save_as)
        chooser.setDefaultSuffix(next(iter(kinds.values())))
        chooser.filterSelected.connect(lambda kind: chooser.setDefaultSuffix(kinds[kind]))
    else:
        chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
    chooser.fileSelected.connect(lambda name: chosen(Path(name)))
    chooser.finished.connect(chooser.deleteLater)
    chooser.open()
