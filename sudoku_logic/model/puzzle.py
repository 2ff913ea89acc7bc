"""A puzzle: its rules, its clues, and whatever a player has written on it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from operator import attrgetter, countOf
from types import NoneType

from sudoku_logic.model.errors import UnreadableError
from sudoku_logic.model.geometry import Geometry
from sudoku_logic.model.language import _

NO_CELL = -1
ALPHABET = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
# The bars of a seven-segment display: a on top, then clockwise, with g across the middle.
SEGMENTS = dict(
    enumerate(["bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"], 1)
)

DigitsByCell = tuple[tuple[int, ...] | None, ...]
# The type of each optional field, then the types of its items.
_OPTIONAL: dict[str, tuple[type, ...]] = {
    "allowed": (tuple, tuple, NoneType),
    "candidates": (tuple, tuple, NoneType),
    "segments": (tuple, str, NoneType),
    "entries": (tuple, int),
    "symbols": (str,),
    "id": (str,),
}
_optional_fields = attrgetter(*_OPTIONAL)
_NONE_OF_THEM = (None,) * len(_OPTIONAL)


@dataclass(frozen=True, slots=True)
class Puzzle:
    """Every tuple runs over the whole board, row by row.

    `givens`, `allowed` and `segments` are clues, and bind. `entries` and `candidates` are the
    player's, and may be wrong.
    """

    geometry: Geometry
    givens: tuple[int, ...]
    allowed: DigitsByCell | None = None
    segments: tuple[str | None, ...] | None = None
    symbols: str | None = None
    id: str | None = None
    entries: tuple[int, ...] | None = None
    candidates: DigitsByCell | None = None

    def __post_init__(self) -> None:
        # The kernels trust these values, so their types must be exact, and unable to change.
        self._check_givens()
        if _optional_fields(self) != _NONE_OF_THEM:
            self._check_optional_fields()

    def _check_optional_fields(self) -> None:
        self._check_types()
        if self.entries is not None:
            self._check_digits("entries", tuple((e,) if e else None for e in self.entries))
        if self.allowed is not None:
            self._check_digits("allowed", self.allowed)
        if self.candidates is not None:
            self._check_digits("candidates", self.candidates)
        if self.segments is not None:
            self._check_segments(self.segments)
        if self.symbols is not None:
            self._check_symbols(self.symbols)

    def symbol(self, digit: int) -> str:
        """How `digit` is written in this puzzle."""
        if self.symbols:
            return self.symbols[digit - 1]
        return ALPHABET[digit - 1] if self.geometry.size <= len(ALPHABET) else str(digit)

    @property
    def is_started(self) -> bool:
        """Whether a player has entered a digit or noted a candidate."""
        return any(self.entries or ()) or any(m is not None for m in self.candidates or ())

    def clues_only(self) -> "Puzzle":
        if self.entries is None and self.candidates is None:
            return self
        return replace(self, entries=None, candidates=None)

    def clue_masks(self) -> list[int] | None:
        """For each cell, the digits that `allowed` and `segments` leave; None without either."""
        if self.allowed is None and self.segments is None:
            return None
        digits = range(1, self.geometry.size + 1)
        masks = []
        for cell in range(self.geometry.cell_count):
            allowed = self.allowed[cell] if self.allowed else None
            lit = self.segments[cell] if self.segments else None
            masks.append(
                sum(
                    1 << digit
                    for digit in digits
                    if (allowed is None or digit in allowed)
                    and (not lit or set(lit) <= set(SEGMENTS[digit]))
                )
            )
        return masks

    def _check_types(self) -> None:
        for key, kinds in _OPTIONAL.items():
            if (value := getattr(self, key)) is not None:
                _require(key, [value], kinds[0])
                if len(kinds) > 1:
                    _require(key, value, *kinds[1:])
        for key, lists in (("allowed", self.allowed), ("candidates", self.candidates)):
            if lists:
                _require(key, [digit for digits in lists for digit in digits or ()], int)

    def _check_length(self, key: str, length: int) -> None:
        if length != self.geometry.cell_count:
            message = _("`{key}` has the wrong length: {count} instead of {expected}.")
            expected = self.geometry.cell_count
            raise UnreadableError(message.format(key=key, count=length, expected=expected))

    def _check_givens(self) -> None:
        givens, geometry = self.givens, self.geometry
        is_typed = type(geometry) is Geometry and type(givens) is tuple
        if not is_typed or countOf(map(type, givens), int) != len(givens):
            _require("geometry", [geometry], Geometry)
            _require("givens", [givens], tuple)
            _require("givens", givens, int)
        self._check_length("givens", len(givens))
        values = set(givens)
        if geometry.holes or min(values) < 0 or max(values) > geometry.size:
            for cell, value in enumerate(givens):
                if not (
                    value == NO_CELL if cell in geometry.holes else 0 <= value <= geometry.size
                ):
                    raise self._misfit("givens", cell, value)

    def _check_digits(self, key: str, lists: DigitsByCell) -> None:
        self._check_length(key, len(lists))
        for cell, digits in enumerate(lists):
            for digit in digits or ():
                if not 1 <= digit <= self.geometry.size or cell in self.geometry.holes:
                    raise self._misfit(key, cell, digit)

    def _check_segments(self, segments: tuple[str | None, ...]) -> None:
        self._check_length("segments", len(segments))
        if self.geometry.size > len(SEGMENTS):
            raise UnreadableError(_("Seven segments can show only the digits 1 to 9."))
        for cell, lit in enumerate(segments):
            if lit and (not set(lit) <= set("abcdefg") or cell in self.geometry.holes):
                raise self._misfit("segments", cell, lit)

    def _check_symbols(self, symbols: str) -> None:
        size = self.geometry.size
        visible = all(sign.isprintable() and not sign.isspace() for sign in symbols)
        if not (len(symbols) == len(set(symbols)) == size and visible and "." not in symbols):
            message = _("The symbols must be {size} different visible signs, none of them a dot.")
            raise UnreadableError(message.format(size=size))

    def _misfit(self, key: str, cell: int, value: object) -> UnreadableError:
        name = self.geometry.cell_name(cell)
        message = _("`{key}` has {value} at {cell}, which cannot stand there.")
        return UnreadableError(message.format(key=key, value=repr(value), cell=name))


def _require(key: str, values: Sequence[object], *kinds: type) -> None:
    for kind in set(map(type, values)).difference(kinds):
        message = _("`{key}` has a value of the type {found}, where {expected} belongs.")
        expected = kinds[0].__name__
        raise UnreadableError(message.format(key=key, found=kind.__name__, expected=expected))
