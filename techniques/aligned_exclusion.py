"""Aligned exclusion: try every way to fill two or three *base* cells.

    | 123  34  . |  13     A filling fails if it repeats a digit in cells that see each other,
    | 14   .   . |         or empties an *excluder*, a cell that sees the whole base. Here 1 with
                           3 or with 4 would empty one, so the first cell is not 1.

These are Sudoku Explainer's rules, on which its scale rests: there are two excluders or more,
none with more candidates than the base has cells, and the third cell of a triple is itself
small enough to be an excluder of one of the other two.
"""

from collections.abc import Iterator
from itertools import combinations, product

from sudoku_logic.model import bits
from sudoku_logic.model.clock import checkpoint
from sudoku_logic.model.grid import Grid
from sudoku_logic.model.language import N_
from sudoku_logic.model.proof import Rule, cell_fact, table
from sudoku_logic.model.step import Candidate, Family, Finding, Pattern, Step, Technique
from sudoku_logic.techniques.parts.int_list import IntList

# The base, its excluders, and the candidates that no filling uses.
Exclusion = tuple[tuple[int, ...], tuple[int, ...], tuple[Candidate, ...]]


class Bases:
    """The bases of `size` cells. A pair has -1 for its third cell."""

    def __init__(self, grid: Grid, size: int) -> None:
        self.grid = grid
        self.tables = self.grid.tables
        self.size = size
        self._memory: bits.Owner = []
        self.small = bits.words(self._memory, self.tables.words)
        for cell in range(self.tables.cell_count):
            if 2 <= bits.count(self.grid.masks[cell]) <= self.size:
                self.small[cell >> 6] |= bits.bit(cell & 63)
        self.shared = IntList(32)
        self.excluders = IntList(32)
        self.found: list[Exclusion] = []

    def exclusions(self) -> Iterator[Exclusion]:
        for second in range(self.tables.cell_count):
            if bits.count(self.grid.masks[second]) >= 2:
                if second % 16 == 15:
                    checkpoint()
                self.found = []
                self._pair_with_earlier(second)
                yield from self.found

    def _pair_with_earlier(self, second: int) -> None:
        tables = self.tables
        for index in range((second >> 6) + 1):
            once = 0
            twice = 0
            for entry in range(tables.peer_start[second], tables.peer_start[second + 1]):
                peer = tables.peers[entry]
                if self._is_small(peer):
                    twice |= once & tables.peer_boards[peer * tables.words + index]
                    once |= tables.peer_boards[peer * tables.words + index]
            while twice:
                first = index * 64 + bits.lowest(twice)
                twice &= twice - 1
                if first < second and bits.count(self.grid.masks[first]) >= 2:
                    self._complete(first, second)

    def _is_small(self, cell: int) -> bool:
        return bits.has(self.small[cell >> 6], cell & 63)

    def _complete(self, first: int, second: int) -> None:
        tables = self.tables
        self.shared.length = 0
        for entry in range(tables.peer_start[first], tables.peer_start[first + 1]):
            peer = tables.peers[entry]
            if self._is_small(peer) and tables.sees(peer, second):
                self.shared.push(peer)
        if self.size == 2:
            self._try(first, second, -1)
            return
        for entry in range(tables.peer_start[first], tables.peer_start[first + 1]):
            third = tables.peers[entry]
            if self._is_small(third) and third != second:
                self._try(first, second, third)
        for entry in range(tables.peer_start[second], tables.peer_start[second + 1]):
            third = tables.peers[entry]
            if self._is_small(third) and third != first and not tables.sees(first, third):
                self._try(first, second, third)

    def _try(self, first: int, second: int, third: int) -> None:
        masks = self.grid.masks
        self.excluders.length = 0
        offered = masks[first] | masks[second] | (masks[third] if third >= 0 else 0)
        seen = 0
        for index in range(self.shared.length):
            cell = self.shared.items[index]
            if third < 0 or self.tables.sees(third, cell):
                seen += 1
                if not masks[cell] & ~offered:
                    self.excluders.push(cell)
        if seen >= 2 and self.excluders.length:
            self._fill(first, second, third)

    def _fill(self, first: int, second: int, third: int) -> None:
        masks = self.grid.masks
        unused_first = masks[first]
        unused_second = masks[second]
        unused_third = masks[third] if third >= 0 else 0
        ones = masks[first]
        while ones:
            one = bits.bit(bits.lowest(ones))
            ones &= ones - 1
            others = masks[second] & ~one if self.tables.sees(first, second) else masks[second]
            while others:
                other = bits.bit(bits.lowest(others))
                others &= others - 1
                left = self._left_for_third(first, one, second, other, third)
                if left:
                    unused_first &= ~one
                    unused_second &= ~other
                    unused_third &= ~left
                    if not unused_first | unused_second | unused_third:
                        return
        removed = [Candidate(first, digit) for digit in bits.members(unused_first)]
        removed += [Candidate(second, digit) for digit in bits.members(unused_second)]
        removed += [Candidate(third, digit) for digit in bits.members(unused_third)]
        base = [first, second, third][: self.size]
        self.found.append((tuple(sorted(base)), self.excluders.as_tuple(), tuple(sorted(removed))))

    def _left_for_third(self, first: int, one: int, second: int, other: int, third: int) -> int:
        """What the third cell may hold beside two digits. A missing one holds the digit 0."""
        left = 1
        if third >= 0:
            left = self.grid.masks[third]
            if self.tables.sees(first, third):
                left &= ~one
            if self.tables.sees(second, third):
                left &= ~other
        for index in range(self.excluders.length):
            rest = self.grid.masks[self.excluders.items[index]] & ~(one | other)
            if not rest:
                return 0
            if bits.count(rest) == 1:
                left &= ~rest
        return left


def exclusions(grid: Grid, size: int) -> Iterator[Finding]:
    """Aligned pairs or triples, in the order in which Sudoku Explainer meets them."""
    seen = set()
    for base, excluders, removed in Bases(grid, size).exclusions():
        if base not in seen:
            seen.add(base)
            pattern = Pattern(
                "pair" if size == 2 else "triple",
                cells={"base": base, "excluders": _needed(grid, base, excluders, removed)},
            )
            yield Finding(pattern, removed)


def _needed(
    grid: Grid, base: tuple[int, ...], excluders: tuple[int, ...], removed: tuple[Candidate, ...]
) -> tuple[int, ...]:
    """The first excluder to stop each filling that would use a removed candidate."""
    options = [grid.candidates_in((cell,), grid.candidates(cell)) for cell in base]
    needed = set()
    for filling in product(*options):
        repeats = False
        for one, other in combinations(filling, 2):
            repeats |= one.digit == other.digit and grid.sees(one.cell, other.cell)
        if not repeats and not set(filling).isdisjoint(removed):
            digits = {digit for _cell, digit in filling}
            needed.add(min([c for c in excluders if digits.issuperset(grid.candidates(c))]))
    return tuple(sorted(needed))


def pairs_then_triples(grid: Grid) -> Iterator[Finding]:
    yield from exclusions(grid, 2)
    yield from exclusions(grid, 3)


def prove(grid: Grid, step: Step) -> list[Rule]:
    cells = step.pattern.cells
    return [table(cells["base"], map(cell_fact, cells["excluders"]))]


ALIGNED_EXCLUSION = Technique(
    id="aligned-exclusion",
    name=N_("Aligned exclusion"),
    family=Family.ALMOST_LOCKED_SETS,
    cost=740,
    find=pairs_then_triples,
    prove=prove,
)
TECHNIQUES = (ALIGNED_EXCLUSION,)
