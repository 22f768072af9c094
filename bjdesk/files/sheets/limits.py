"""How large an import may be."""

from bjdesk.engine.errors import InputError

MEGABYTE = 1 << 20
MOST_BYTES = 2 * MEGABYTE
MOST_UNPACKED = 10 * MEGABYTE
MOST_CELLS = 50_000  # from A1 to the last cell that holds anything, over all of a file's sheets


def check_bytes(name: str, size: int) -> None:
    if size > MOST_BYTES:
        raise InputError(f"{name} is over the limit of {MOST_BYTES // MEGABYTE} MB: save the strategy alone in a file")


def check_unpacked(name: str, size: int) -> None:
    if size > MOST_UNPACKED:
        limit = MOST_UNPACKED // MEGABYTE
        raise InputError(f"{name} unpacks past the limit of {limit} MB: save the strategy alone in a file")


def check_cells(name: str, cells: int) -> None:
    if cells > MOST_CELLS:
        raise InputError(f"{name} spans more than the limit of {MOST_CELLS:,} cells: save the strategy alone in a file")
