"""Runs a job on every puzzle of the input, in order, and gives the exit status."""

import os
import sys
import time
from collections import Counter, deque
from collections.abc import Generator, Hashable, Iterator
from contextlib import ExitStack, closing
from itertools import chain, islice
from typing import NamedTuple

from sudoku_logic.cli.inputs import Inputs, Missing
from sudoku_logic.cli.job import Job, Outcome, Task
from sudoku_logic.cli.output import is_replaceable, warn
from sudoku_logic.cli.sinks import FileSink, MemorySink, Sink, Totals, mismatch
from sudoku_logic.formats.reader import Source
from sudoku_logic.model.errors import UsageError
from sudoku_logic.model.language import _, current_language

# A short run is over before workers would have started, or a progress bar been read.
SECONDS_BEFORE_WORKERS = 0.1
SECONDS_BEFORE_PROGRESS = 0.3

Sources = Iterator[Source | Missing]


class Run(NamedTuple):
    output: str | None = None
    resume: bool = False
    jobs: int | None = None
    timeout: float | None = None
    scheduler: str | None = None


def run_job(job: Job, inputs: Inputs, run: Run, tally: Counter[Hashable] | None = None) -> int:
    task = Task(job, inputs.options, current_language(), run.timeout)
    sources = inputs.sources()
    sink = _open_sink(task, sources, run)
    try:
        with closing(_outcomes(task, sources, run)) as batches:
            _collect(batches, sink, inputs, tally)
    except BaseException as error:
        sink.abandon()
        if isinstance(error, KeyboardInterrupt) and isinstance(sink, FileSink):
            message = _("Stopped after puzzle {number}. Add --resume to go on from there.")
            warn(message.format(number=sink.totals.puzzles))
        raise
    sink.finish()
    return sink.totals.exit_status


def gather(job: Job, inputs: Inputs, run: Run, most: int) -> tuple[list[str], Totals]:
    """The text of every outcome that has one, for a command that makes one document of them."""
    sources = list(islice(inputs.sources(), most + 1))
    if len(sources) > most:
        raise UsageError(f"One document takes at most {most} puzzles: split the input.")
    task = Task(job, inputs.options, current_language(), run.timeout)
    sink = MemorySink(job)
    with closing(_outcomes(task, iter(sources), run)) as batches:
        _collect(batches, sink, inputs, None)
    return sink.texts, sink.totals


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _open_sink(task: Task, sources: Sources, run: Run) -> Sink:
    """When resuming, this also passes over the puzzles that are done."""
    if not (run.output and is_replaceable(run.output)):
        if run.resume:
            raise UsageError("--resume continues a file: name it with -o FILE.")
        return Sink(task.job, None if run.output == "-" else run.output)
    sink = FileSink(task.job, run.output, run.resume)
    if done := sink.totals.puzzles:
        # Doing the last one again shows whether this is the same run.
        last = deque(islice(sources, done - 1, done))
        again = task.do(last[0]) if last else None
        if again is None or (again.answered and not sink.ends_with(again.text)):
            raise mismatch(run.output)
    return sink


def _outcomes(task: Task, sources: Sources, run: Run) -> Generator[list[Outcome], None, None]:
    jobs = run.jobs or usable_cores()
    busy = 0.0
    for source in sources:
        if run.scheduler or (jobs > 1 and busy > SECONDS_BEFORE_WORKERS):
            from sudoku_logic.cli.workers import in_parallel

            yield from in_parallel(task, chain([source], sources), jobs, run.scheduler)
            return
        start = time.monotonic()
        outcome = task.do(source)
        busy += time.monotonic() - start
        yield [outcome]


def _collect(
    batches: Iterator[list[Outcome]], sink: Sink, inputs: Inputs, tally: Counter[Hashable] | None
) -> None:
    bar_due = time.monotonic() + SECONDS_BEFORE_PROGRESS if sys.stderr.isatty() else None
    show = None
    warned: set[str] = set()
    with ExitStack() as stack:
        for outcomes in batches:
            sink.add(outcomes)
            for outcome in outcomes:
                if outcome.remarks:
                    _remark(outcome, warned)
                if tally is not None:
                    tally.update(outcome.tally)
            if show:
                show(sink.totals.puzzles)
            elif bar_due and time.monotonic() > bar_due and sink.totals.puzzles > 1:
                from sudoku_logic.cli.progress import progress_bar

                show = stack.enter_context(progress_bar(inputs.how_many(), sink.totals.puzzles))


def _remark(outcome: Outcome, warned: set[str]) -> None:
    """Say why a puzzle has no answer every time, but a notice only once."""
    notices = outcome.remarks if outcome.answered else outcome.remarks[:-1]
    for notice in notices:
        gist = notice.partition(": ")[2]
        if gist not in warned and len(warned) < 100:
            warned.add(gist)
            warn(notice)
    if not outcome.answered:
        warn(outcome.remarks[-1])
