"""The marks on the dialogs' controls, which a style sheet can take only from files."""

from .svg import document, line, place

_SIZE = 12
_TICK = "M2.6 6.3 5 8.7 9.4 3.5"
_MARKS = {
    "down": ("M2.5 4.2 6 7.8 9.5 4.2", "#858e99"),
    "up": ("M2.5 7.8 6 4.2 9.5 7.8", "#858e99"),
    "tick-dark": (_TICK, "#14181d"),
    "tick-light": (_TICK, "#ffffff"),
}


def marks() -> dict[str, str]:
    corner = -_SIZE / 2
    return {
        name: document(_SIZE, _SIZE, place(line(outline, colour, 1.9), corner, corner))
        for name, (outline, colour) in _MARKS.items()
    }
