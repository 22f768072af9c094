"""What the item models share."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt

ModelIndex = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


def header_data(titles: Sequence[str], section: int, role: int, *, left: int) -> Any:
    """Column `left` holds words; the others hold figures, which line up on the right."""
    if role == Qt.ItemDataRole.TextAlignmentRole:
        return (
            Qt.AlignmentFlag.AlignLeft if section == left else Qt.AlignmentFlag.AlignRight
        ) | Qt.AlignmentFlag.AlignVCenter
    return titles[section] if role == Qt.ItemDataRole.DisplayRole and section < len(titles) else None
