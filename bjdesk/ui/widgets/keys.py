"""The game's letter and digit keys, under any keyboard layout."""

import sys

from PySide6.QtGui import QKeyEvent

_ROWS = "1234567890", "qwertyuiop", "asdfghjkl", "zxcvbnm"
# A PC keyboard numbers its keys along each row. X11 and Wayland add 8, and macOS has an order of its own.
_PC = {code: key for first, keys in zip((2, 16, 30, 44), _ROWS, strict=True) for code, key in enumerate(keys, first)}
_MAC = {code: key for code, key in enumerate("asdfhgzxcv bqweryt123465 97 80 ou ip lj k    nm") if key != " "}
_X11 = {code + 8: key for code, key in _PC.items()}
_SIGNS = "-+.,?/ "


def key_text(event: QKeyEvent) -> str:
    """What a key press means to the game: its own letter, digit or sign, or else what a US keyboard has there.

    So H still hits under a Russian layout, and the top row of a French one gives digits without Shift.
    """
    text = event.text()
    if not text or not text.isprintable() or (text.isascii() and text.isalnum()) or text in _SIGNS:
        return text
    if sys.platform == "darwin":
        return _MAC.get(event.nativeVirtualKey(), text)
    return (_PC if sys.platform == "win32" else _X11).get(event.nativeScanCode(), text)
