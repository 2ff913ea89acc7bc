"""Finds what a format loses, by reading back what was written."""

from dataclasses import replace

from sudoku_logic.formats.reader import load, split_text
from sudoku_logic.model.errors import UnreadableError, UsageError
from sudoku_logic.model.language import _
from sudoku_logic.model.puzzle import ALPHABET, Puzzle


def check_kept(puzzle: Puzzle, text: str, format: str) -> tuple[str, ...]:
    """Refuse the text if it loses a rule or a clue; give notice if it loses anything else."""
    first, *others = split_text(text, format)
    try:
        copy = None if others else load(first).puzzle
    except UnreadableError:
        copy = None
    if copy and puzzle.allowed and not puzzle.candidates and format == "pencilmarks":
        copy = replace(copy, allowed=copy.candidates, candidates=None)
    if copy is None or _shape(copy) != _shape(puzzle):
        message = _("The format {format} cannot hold this board or its symbols; use json.")
    elif sorted(copy.geometry.cages, key=str) != sorted(puzzle.geometry.cages, key=str):
        message = _("The format {format} would drop the cages; use json.")
    elif copy.geometry.links != puzzle.geometry.links:
        message = _("The format {format} would drop the links between cells; use json.")
    elif set(copy.geometry.houses) != set(puzzle.geometry.houses):
        message = _("The format {format} would drop the variant's own houses; use json.")
    elif _clues(copy) != _clues(puzzle) and _shown(copy) != _shown(puzzle):
        message = _("The format {format} would drop the clues on allowed digits; use json.")
    else:
        return tuple(notice.format(format=format) for notice in _notices(puzzle, copy))
    raise UsageError(message.format(format=format))


def _notices(puzzle: Puzzle, copy: Puzzle) -> list[str]:
    notices = []
    if puzzle.is_started and _play(puzzle) != _play(copy):
        notices.append(_("The format {format} leaves out the player's entries or pencil marks."))
    usual = ALPHABET[: puzzle.geometry.size]
    if set(puzzle.symbols or usual) != set(copy.symbols or usual):
        notices.append(_("The format {format} does not keep the puzzle's own symbols."))
    return notices


def _shape(puzzle: Puzzle) -> object:
    geometry = puzzle.geometry
    return geometry.size, geometry.rows, geometry.cols, geometry.holes


def _clues(puzzle: Puzzle) -> list[int]:
    """The digits that each cell may hold, however the clues say it."""
    masks = puzzle.clue_masks() or [(2 << puzzle.geometry.size) - 2] * len(puzzle.givens)
    pairs = zip(puzzle.givens, masks, strict=True)
    return [mask & 1 << given if given > 0 else mask for given, mask in pairs]


def _shown(puzzle: Puzzle) -> object:
    """The clues as a player sees them: without sums, the order of the letters is no rule."""
    if puzzle.clue_masks() or puzzle.geometry.cages:
        return _clues(puzzle)
    return [puzzle.symbol(given).upper() if given > 0 else "" for given in puzzle.givens]


def _play(puzzle: Puzzle) -> object:
    entries = {cell: digit for cell, digit in enumerate(puzzle.entries or ()) if digit}
    marks = enumerate(puzzle.candidates or ())
    return entries, {c: m for c, m in marks if m and not puzzle.givens[c] and c not in entries}
