"""Where results go. A file is written under another name, so a failed run leaves it whole."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from sudoku_logic.model.errors import UsageError
from sudoku_logic.model.language import _
from sudoku_logic.render.safe import plain

# This module uses `os`, because pathlib would add to the start-up memory, which has a limit.


def warn(message: str) -> None:
    print("\n".join(map(plain, message.split("\n"))), file=sys.stderr)


def encode(text: str) -> bytes:
    return text.encode("utf-8", "backslashreplace")


def is_replaceable(path: str | None) -> bool:
    """Whether it names an ordinary file, rather than standard output, a device or a pipe."""
    return path not in (None, "-") and (os.path.isfile(str(path)) or not os.path.exists(str(path)))


def open_partial(path: str, mode: str = "wb") -> BinaryIO:
    try:
        return open(f"{path}.partial", mode)  # type: ignore[return-value]
    except OSError as error:
        message = _("{file} cannot be written: {cause}.")
        raise UsageError(message.format(file=path, cause=error.strerror)) from error


def publish(path: str) -> None:
    os.replace(f"{path}.partial", path)


def discard(path: str) -> None:
    os.remove(f"{path}.partial")


@contextmanager
def destination(path: str | None) -> Iterator[BinaryIO]:
    """A stream for one whole result. The file appears only if the block ends well and wrote."""
    if path is None or path == "-":
        sys.stdout.flush()
        yield sys.stdout.buffer
    elif not is_replaceable(path):
        with open(path, "wb") as device:
            yield device
    else:
        stream = open_partial(path)
        try:
            with stream:
                yield stream
                written = stream.tell()
        except KeyboardInterrupt:
            raise
        except BaseException:
            discard(path)
            raise
        publish(path) if written else discard(path)


def write_whole(path: str | None, content: str | bytes) -> None:
    with destination(path) as stream:
        stream.write(encode(content) if isinstance(content, str) else content)


def is_terminal(path: str | None) -> bool:
    return path in (None, "-") and sys.stdout.isatty()
