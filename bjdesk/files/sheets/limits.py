"""How large an import may be."""

from bjdesk.engine.errors import InputError

MEGABYTE = 1 << 20
MAX_BYTES = 2 * MEGABYTE
MAX_UNPACKED = 10 * MEGABYTE
MAX_CELLS = 50_000  # from A1 to the last cell that holds anything, over all of a file's sheets


def check_bytes(name: str, size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"{name} is over the limit of {MAX_BYTES // MEGABYTE} MB: save the strategy alone in a file")


def check_unpacked(name: str, size: int) -> None:
    if size > MAX_UNPACKED:
        limit = MAX_UNPACKED // MEGABYTE
        raise InputError(f"{name} unpacks past the limit of {limit} MB: save the strategy alone in a file")


def check_cells(name: str, cells: int) -> None:
    if cells > MAX_CELLS:
        raise InputError(f"{name} spans more than the limit of {MAX_CELLS:,} cells: save the strategy alone in a file")
