"""Takes a batch's records in order, and remembers enough for `--resume`."""

import os
import sys
import time
from contextlib import suppress
from typing import NamedTuple

from sudoku_logic.cli import output
from sudoku_logic.cli.job import Job, Outcome
from sudoku_logic.model.errors import UsageError

# This module uses `os`, because pathlib would add to the start-up memory, which has a limit.

SECONDS_BETWEEN_FLUSHES = 0.01
SECONDS_BETWEEN_BOOKMARKS = 1.0


class Totals(NamedTuple):
    puzzles: int = 0
    answered: int = 0
    readable: int = 0
    # Of the output, up to the end of the last whole record.
    length: int = 0

    def plus(self, outcome: Outcome, length: int) -> "Totals":
        return Totals(
            self.puzzles + 1,
            self.answered + outcome.answered,
            self.readable + outcome.readable,
            self.length + length,
        )

    @property
    def exit_status(self) -> int:
        return 2 if not self.readable else int(self.answered < self.puzzles)


class Sink:
    """Standard output, or a device."""

    def __init__(self, job: Job, device: str | None = None) -> None:
        self.job = job
        self.totals = Totals()
        self._separator = job.separator()
        self._next_flush = 0.0
        self._device = open(device, "w", encoding="utf-8") if device else None  # noqa: SIM115

    def add(self, outcomes: list[Outcome]) -> None:
        totals, texts = self.totals, []
        for outcome in outcomes:
            text = outcome.text
            if text:
                text = (self._separator if totals.length else self.job.opening()) + text
            texts.append(text)
            totals = totals.plus(outcome, len(text if text.isascii() else output.encode(text)))
        self._write("".join(texts))
        self.totals = totals

    def finish(self) -> None:
        if self.totals.length:
            self._write(self.job.closing(self.totals.answered, self.totals.puzzles))
        if self._device:
            self._device.close()

    def abandon(self) -> None:
        """The run is cut short."""

    def _write(self, text: str) -> None:
        stream = self._device or sys.stdout
        stream.write(text)
        # Slow records are passed on at once, and quick ones together.
        if (now := time.monotonic()) > self._next_flush:
            stream.flush()
            self._next_flush = now + SECONDS_BETWEEN_FLUSHES


class MemorySink(Sink):
    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self.texts: list[str] = []

    def add(self, outcomes: list[Outcome]) -> None:
        for outcome in outcomes:
            self.totals = self.totals.plus(outcome, 0)
        self.texts += [outcome.text for outcome in outcomes if outcome.text]


class FileSink(Sink):
    """FILE.partial, with a bookmark beside it that says how many puzzles it accounts for."""

    def __init__(self, job: Job, path: str, resume: bool) -> None:
        super().__init__(job)
        self.path = path
        self._bookmark = f"{path}.partial.bookmark"
        self._next_bookmark = time.monotonic() + SECONDS_BETWEEN_BOOKMARKS
        resume = resume and os.path.exists(f"{path}.partial")
        self._file = output.open_partial(path, "r+b" if resume else "wb")
        if resume:
            self.totals = self._read_bookmark() or self._count_lines()
            self._file.seek(self.totals.length)
        else:
            self._drop_bookmark()

    def ends_with(self, text: str) -> bool:
        """Whether `text` is the last record kept, or that record is a time-out, which may vary."""
        ending = output.encode(text)
        self._file.seek(max(0, self.totals.length - len(ending) - 4096))
        tail = self._file.read(self.totals.length - self._file.tell())
        return tail.endswith(ending) or b"timeout" in tail

    def finish(self) -> None:
        super().finish()
        with self._file:
            self._file.truncate()
        self._drop_bookmark()
        output.publish(self.path) if self.totals.answered else output.discard(self.path)

    def abandon(self) -> None:
        # The disk may be full, and the first error is the one to report.
        with suppress(OSError), self._file:
            self._file.truncate(self.totals.length)
            self._write_bookmark()

    def _write(self, text: str) -> None:
        if time.monotonic() > self._next_bookmark:
            self._write_bookmark()
        self._file.write(output.encode(text))

    def _write_bookmark(self) -> None:
        self._file.flush()
        with open(self._bookmark, "w", encoding="ascii") as bookmark:
            print(*self.totals, file=bookmark)
        self._next_bookmark = time.monotonic() + SECONDS_BETWEEN_BOOKMARKS

    def _read_bookmark(self) -> Totals | None:
        with suppress(OSError, ValueError, TypeError), open(self._bookmark, "rb") as bookmark:
            puzzles, answered, readable, length = map(int, bookmark.read(200).split())
            if length <= os.fstat(self._file.fileno()).st_size:
                return Totals(puzzles, answered, readable, length)
        return None

    def _count_lines(self) -> Totals:
        """Without a bookmark, only a format with one line for each puzzle can be continued."""
        from sudoku_logic.cli.records import status_of

        job, totals = self.job, Totals()
        opening = output.encode(job.opening())
        if job.format not in ("json", "csv", "line") or self._file.read(len(opening)) != opening:
            return totals
        for line in self._file:
            if not line.endswith(b"\n"):
                break
            try:
                status = "" if job.format == "line" else status_of(line.decode(), job.format)
            except (ValueError, LookupError, TypeError) as error:
                raise mismatch(self.path) from error
            outcome = Outcome("", status not in job.unanswered, status != "unreadable")
            totals = totals.plus(outcome, len(line) + (0 if totals.length else len(opening)))
        return totals

    def _drop_bookmark(self) -> None:
        with suppress(FileNotFoundError):
            os.remove(self._bookmark)


def mismatch(path: str) -> UsageError:
    return UsageError(
        f"{path}.partial was written from other puzzles or options. "
        "Repeat the first command, or leave out --resume to start again."
    )
