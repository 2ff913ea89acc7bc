"""The functions at the package's top. Each takes a `Puzzle`, or the text of one."""

import json
import os
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from sudoku_logic.api import checking
from sudoku_logic.api.checking import CheckResult, require_solution
from sudoku_logic.api.hinting import REVEALS, advice_fields, advice_for
from sudoku_logic.api.rating import SCALES, grade_fields, reason_fields, se_fields
from sudoku_logic.api.reading import settle
from sudoku_logic.api.results import ExplainedStep, Hint, Mistake, Rating, Solution
from sudoku_logic.api.solving import trace_of
from sudoku_logic.formats import writer
from sudoku_logic.formats.native import to_record
from sudoku_logic.formats.options import ReadOptions
from sudoku_logic.formats.reader import Source, load, load_position, split, split_text
from sudoku_logic.grading.human import grade
from sudoku_logic.grading.se.rating import se_rating
from sudoku_logic.model.choice import Choice
from sudoku_logic.model.clock import time_limit
from sudoku_logic.model.errors import UnreadableError, UsageError
from sudoku_logic.model.language import speaking
from sudoku_logic.model.puzzle import Puzzle
from sudoku_logic.proof import checker
from sudoku_logic.proof.checker import Verdict
from sudoku_logic.render.svg import puzzle_svg

# Notebooks look for this method, and the model may not import the pictures.
Puzzle._repr_svg_ = puzzle_svg  # type: ignore[attr-defined]


def read(
    source: str | os.PathLike[str] | Mapping[str, Any],
    *,
    variants: Iterable[str] = (),
    boxes: Iterable[tuple[int, int]] = (),
    regions: str | None = None,
    symbols: str | None = None,
    format: str | None = None,
    encoding: str | None = None,
) -> list[Puzzle]:
    """Every puzzle in a text (a `str`), a file (a `Path`) or a mapping in the native form."""
    options = ReadOptions(_names(variants), tuple(boxes), regions, symbols, format, encoding)
    if isinstance(source, os.PathLike):
        try:
            with Path(source).open("rb") as stream:
                return list(_loaded(split(stream, os.fspath(source), options), options))
        except OSError as error:
            raise UnreadableError(f"{source} cannot be read: {error.strerror}.") from error
    return list(_loaded(split_text(_text(source), "the text", options), options))


def write(puzzle: Puzzle | str, format: str = "line") -> str:
    """The puzzle in one of the formats of `convert --to`."""
    return puzzle_svg(_one(puzzle)) if format == "svg" else writer.write(_one(puzzle), format)


def solve(
    puzzle: Puzzle | str,
    *,
    techniques: Iterable[str] | None = None,
    uniqueness: bool = True,
    guess: bool = True,
    short: bool = False,
    timeout: float | None = None,
    lang: str = "en",
) -> Solution:
    """Solve as a person would, from the player's position if the puzzle has one."""
    with _call(lang, timeout):
        return Solution(trace_of(_one(puzzle), _choice(techniques, uniqueness, guess), short), lang)


def hint(
    puzzle: Puzzle | str,
    position: str | None = None,
    *,
    reveal: str = "step",
    all_steps: bool = False,
    techniques: Iterable[str] | None = None,
    uniqueness: bool = True,
    timeout: float | None = None,
    lang: str = "en",
) -> Hint:
    """The mistakes in a player's position, or else the next steps."""
    _require_one_of("reveal", reveal, REVEALS)
    with _call(lang, timeout):
        played = _one(puzzle) if position is None else load_position(position, _one(puzzle))
        advice = advice_for(played, _choice(techniques, uniqueness), reveal, all_steps)
        fields = advice_fields(advice, reveal)
    text = fields.get("message") or "\n".join(step["text"] for step in fields["steps"])
    moves = advice.moves if reveal == "step" else ()
    mistakes = zip(fields["mistakes"], fields.get("reasons", ()), strict=False)
    return Hint(
        advice.status,
        text,
        tuple(ExplainedStep(grid, step, lang) for grid, step in moves),
        tuple(Mistake(**mistake, text=reason["text"]) for mistake, reason in mistakes),
        to_record(played, advice.status, fields),
    )


def rate(
    puzzle: Puzzle | str,
    *,
    scale: str = "both",
    uniqueness: bool = True,
    timeout: float | None = None,
    lang: str = "en",
) -> Rating:
    """Grade the puzzle's clues on the `human` scale, the `se` scale, or `both`."""
    _require_one_of("scale", scale, SCALES)
    fields: dict[str, Any] = {}
    with _call(lang, timeout):
        clues = _one(puzzle)
        require_solution(clues)
        if scale != "se":
            graded = grade(clues, Choice(uniqueness=uniqueness))
            fields |= grade_fields(graded) | reason_fields(graded)
        if scale != "human":
            fields |= se_fields(se_rating(clues, uniqueness=uniqueness))
    return Rating(puzzle=clues, **fields)


def check(
    puzzle: Puzzle | str,
    *,
    limit: int = 2,
    redundant: bool = False,
    timeout: float | None = None,
    lang: str = "en",
) -> CheckResult:
    """Whether the clues have exactly one solution, counting up to `limit`; and if not, why."""
    with _call(lang, timeout):
        return checking.check(_one(puzzle), limit, redundant)


def verify(record: Solution | Mapping[str, Any]) -> Verdict:
    """Check the proofs of a solution, or of a record of `solve --explain --format json`."""
    return checker.verify(record.to_dict() if isinstance(record, Solution) else record)


@contextmanager
def _call(lang: str, timeout: float | None) -> Iterator[None]:
    with speaking(lang), time_limit(timeout):
        yield


def _loaded(sources: Iterable[Source], options: ReadOptions) -> Iterator[Puzzle]:
    for source in sources:
        puzzle, notices = settle(load(source, options))
        for notice in notices:
            warnings.warn(f"{source.where}: {notice}", stacklevel=3)
        yield puzzle


def _text(source: object) -> str:
    if isinstance(source, Mapping):
        return json.dumps(dict(source), default=repr)
    if not isinstance(source, str):
        raise UsageError(f"Expected a puzzle or its text, not {type(source).__name__}.")
    return source


def _one(puzzle: Puzzle | str) -> Puzzle:
    if isinstance(puzzle, Puzzle):
        return puzzle
    found = list(islice(_loaded(split_text(_text(puzzle), "the text"), ReadOptions()), 2))
    if len(found) != 1:
        raise UsageError("The text holds several puzzles: `read` it, and pass them one at a time.")
    return found[0]


def _names(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(names.split(",") if isinstance(names, str) else names)


def _choice(techniques: Iterable[str] | None, uniqueness: bool, guess: bool = True) -> Choice:
    return Choice(None if techniques is None else _names(techniques), uniqueness, guess)


def _require_one_of(name: str, value: str, allowed: tuple[str, ...]) -> None:
    if value not in allowed:
        raise UsageError(f"`{name}` must be one of {', '.join(allowed)}, not {value!r}.")
