"""Commands that answer each JSON line with another."""

import io
import json
import sys
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

import typer

from bjdesk.cli.main import BAD_INPUT
from bjdesk.engine.errors import BjdeskError, InputError
from bjdesk.files.documents import MAX_BYTES, check_limits, decode

Request = Mapping[str, Any]


def answer_lines(source: str, answer: Callable[[Request], Mapping[str, Any]]) -> None:
    """A bad line gets an `error` and the others still run; the exit status is then 2."""
    failed = False
    for number, line in enumerate(_lines(source), 1):
        if not line.strip():
            continue
        try:
            reply = answer(_parse(line))
        except BjdeskError as error:
            reply, failed = {"error": str(error)}, True
            print(f"bjdesk: line {number}: {error}", file=sys.stderr)
        print(json.dumps(reply), flush=True)
    if failed:
        raise typer.Exit(BAD_INPUT)


def text_field(request: Request, key: str) -> str | None:
    value = request.get(key)
    if value is not None and not isinstance(value, str):
        raise InputError(f'"{key}" must be text in quotes, not {json.dumps(value)}')
    return value


def check_keys(request: Request, keys: Collection[str]) -> None:
    for key in request:
        if key not in keys:
            raise InputError(f'unknown key "{key}": use {", ".join(keys)}')


def _parse(line: str) -> Request:
    check_limits(line)
    try:
        request = json.loads(line)
    except ValueError as error:
        raise InputError(f"not valid JSON ({error}): write one whole object on each line") from None
    if not isinstance(request, dict):
        raise InputError("each line must be one JSON object, in braces")
    return request


def _lines(source: str) -> Iterator[str]:
    """Line by line, so that another program can talk to this one through a pipe."""
    name = "standard input" if source == "-" else source
    try:
        with _opened(source) as file:
            encoding = json.detect_encoding(file.peek())
            text = io.TextIOWrapper(file, encoding, "surrogateescape" if encoding.startswith("utf-8") else "replace")
            while line := text.readline(MAX_BYTES + 1):
                if len(line) > MAX_BYTES:
                    raise InputError(f"{name} has a line of over 1 MB: write one object on each line")
                # Bytes that are not UTF-8 come through as they were, to be read as any file's are.
                yield decode(line.encode(errors="surrogateescape"))
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}") from None


def _opened(source: str) -> io.BufferedReader:
    if source != "-":
        return Path(source).open("rb")
    stream: Any = sys.stdin.buffer
    return stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)
