"""Reading the branches of a net: what its proof and its wording both need to know.

An inference names one of these reasons, and the claims that the reason draws on:

    claim   reason                       premises
    false   cell, house or cage fact     the true claim that it sees (a *strike*)
    true    cell, house or derived fact  the fact's other options, each false
    either  link fact                    the same claim about the linked cell
    false   cage sum or area sum         what is known of the cells that make the sum
    either  a lemma                      what the lemma needs, beyond the grid

A lemma is a step that holds once the assumption and the earlier claims are written in the grid.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from sudoku_logic.model.geometry import Geometry
from sudoku_logic.model.grid import Grid
from sudoku_logic.model.proof import Fact, cell_fact, house_fact
from sudoku_logic.model.step import Branch, Claim, Inference, Pattern, Step

SUMS = ("cage-sum", "area-sum")


class Sum(NamedTuple):
    """The digits in `plus`, less those in `minus`, make `total`."""

    plus: tuple[int, ...]
    minus: tuple[int, ...]
    total: int


def area_sum(houses: Sequence[int], cages: Sequence[int]) -> Fact:
    """The rule of 45: the sum of houses that share no cell, less that of cages that share none.

    It is a reason inside a net only; a proof derives it from the sums of its parts.
    """
    parts = (*houses, *cages)
    return ("area-sum", len(houses), *parts)


def parts_of(area: Fact) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The houses and the cages of an `area_sum`."""
    return area[2:][: area[1]], area[2:][area[1] :]


def sum_of(geometry: Geometry, fact: Fact) -> Sum:
    if fact[0] == "cage-sum":
        cage = geometry.cages[fact[1]]
        return Sum(cage.cells, (), cage.total or 0)
    houses, cages = parts_of(fact)
    inside = {cell for house in houses for cell in geometry.houses[house]}
    caged = {cell for cage in cages for cell in geometry.cages[cage].cells}
    total = len(houses) * geometry.size * (geometry.size + 1) // 2
    total -= sum(geometry.cages[cage].total or 0 for cage in cages)
    innies, outies = tuple(sorted(inside - caged)), tuple(sorted(caged - inside))
    if not innies or (outies and total < 0):
        return Sum(outies, innies, -total)
    return Sum(innies, outies, total)


def is_strike(inference: Inference) -> bool:
    """Whether a digit that was just placed rules the candidate out on sight."""
    plain = inference.fact is None or inference.fact[0] in ("cell", "house", "cage")
    return plain and inference.lemma is None and not inference.claim.holds


def effect_claims(step: Step) -> tuple[Claim, ...]:
    return (
        *(Claim(cell, digit, True) for cell, digit in step.placements),
        *(Claim(cell, digit, False) for cell, digit in step.eliminations),
    )


def split_fact(grid: Grid, pattern: Pattern) -> Fact | None:
    """The cell or house whose options the branches try; None for one candidate, true or false."""
    assumed = [branch.assumption for branch in pattern.branches]
    if not all(claim.holds for claim in assumed):
        return None
    cells, digit = [claim.cell for claim in assumed], assumed[0].digit
    if len(set(cells)) == 1:
        return cell_fact(cells[0])
    houses = pattern.houses.get("house") or grid.geometry.common_houses(cells)
    house = min(houses, key=lambda house: len(set(grid.cells_for(house, digit)).difference(cells)))
    return house_fact(house, digit)


def unfold(grid: Grid, branch: Branch) -> Iterator[tuple[Grid, list[Inference]]]:
    """Each inference with the supposed position before it; the grid is reused.

    Inferences in a row that come from one lemma, or from one sum, come together.
    """
    position = grid.copy()
    _write(position, branch.assumption)
    for _reason, run in groupby(branch.inferences, _shared_reason):
        inferences = list(run)
        yield position, inferences
        for inference in inferences:
            _write(position, inference.claim)


def _shared_reason(inference: Inference) -> object:
    if inference.lemma is not None:
        return inference.lemma
    return inference.fact if inference.fact and inference.fact[0] in SUMS else object()


def _write(grid: Grid, claim: Claim) -> None:
    if not claim.holds:
        grid.eliminate(claim.cell, claim.digit)
    elif grid.has(claim.cell, claim.digit):
        grid.place(claim.cell, claim.digit)
