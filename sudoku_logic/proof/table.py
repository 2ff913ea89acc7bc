"""The table rule: try every filling of a few cells, and drop the candidates that none uses."""

from typing import Any

from sudoku_logic.proof.position import Candidate, ContradictionError, Count, Position, Sum
from sudoku_logic.proof.rules import RejectedError, listed, require

MAX_TABLE_CELLS = 36


def table(position: Position, rule: dict[str, Any]) -> None:
    cells = position.rules.cells(rule.get("cells"))
    require(len(cells) <= MAX_TABLE_CELLS, "a table has too many cells")
    search = _Fillings(position, cells, listed(rule.get("facts"), "`facts`"))
    filling = search.find({})
    if filling is None:
        raise ContradictionError
    used = set(filling.items())
    for cell in cells:
        for digit in sorted(position.possible[cell]):
            if (cell, digit) not in used:
                filling = search.find({cell: digit})
                if filling is None:
                    position.deny((cell, digit))
                else:
                    used.update(filling.items())


class _Fillings:
    """A filling gives peers different digits and leaves each fact a way to hold.

    Cells outside the table count as holding whichever of their possible digits suits.
    """

    def __init__(self, position: Position, cells: list[int], references: list[Any]) -> None:
        self.position = position
        self.cells = cells
        self.sums: list[Sum] = []
        self.choices: list[list[Candidate]] = []
        for fact in map(position.fact, references):
            if isinstance(fact, Sum):
                self.sums.append(fact)
            elif isinstance(fact, Count) and fact.at_least_one:
                self.choices.append(list(filter(position.is_possible, fact.members)))
            else:
                raise RejectedError("a table takes sums and facts of the form 'at least one'")
        self.cost = 1 + sum(map(len, self.choices)) + sum(len(s.weights) for s in self.sums)

    def find(self, chosen: dict[int, int]) -> dict[int, int] | None:
        self.position.budget.spend((self.cost + len(self.cells)) * (1 + len(chosen)) // 4)
        if not all(self._reachable(fact, chosen) for fact in self.sums):
            return None
        for options in self.choices:
            if not any(self._fits(*option, chosen) for option in options):
                return None
        cell = next((cell for cell in self.cells if cell not in chosen), None)
        if cell is None:
            return chosen
        for digit in self.position.possible[cell]:
            if self._fits(cell, digit, chosen):
                filling = self.find(chosen | {cell: digit})
                if filling is not None:
                    return filling
        return None

    def _fits(self, cell: int, digit: int, chosen: dict[int, int]) -> bool:
        if cell in chosen:
            return chosen[cell] == digit
        peers = self.position.rules.peers(cell)
        return not any(held == digit and other in peers for other, held in chosen.items())

    def _reachable(self, fact: Sum, chosen: dict[int, int]) -> bool:
        low = high = 0
        for cell, weight in fact.weights.items():
            digits = (chosen[cell],) if cell in chosen else self.position.possible[cell]
            if not digits:
                return False
            low += min(weight * digit for digit in digits)
            high += max(weight * digit for digit in digits)
        return low <= fact.total <= high
