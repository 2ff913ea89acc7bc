"""Cage combinations, digits locked in a cage, and innies and outies."""

from collections.abc import Sequence

from sudoku_logic.explain import sums
from sudoku_logic.explain.lines import Wording
from sudoku_logic.explain.names import Names, all_of, capitalised
from sudoku_logic.explain.places import band_name
from sudoku_logic.model.grid import Grid
from sudoku_logic.model.language import _, ngettext
from sudoku_logic.model.step import Step


def cage_combinations(names: Names, grid: Grid, step: Step) -> str:
    opening, total = _cage(names, grid, step)
    if total is None:
        reason = _("Any of the following would leave them too few digits to go round: {lost}.")
        reasons = [reason.format(lost=names.candidates(step.eliminations))]
    else:
        reasons = _narrowing(names, grid, step, step.pattern.cells["cells"], total)
    return " ".join([opening, *reasons, names.conclusion(step)])


def cage_locked(names: Names, grid: Grid, step: Step) -> str:
    opening, total = _cage(names, grid, step)
    cells = step.pattern.cells["cells"]
    if step.pattern.form == "pointing":
        sentences = [opening, *_pointing(names, grid, step, cells, total)]
    else:
        sentences = _claiming(names, grid, step, opening, total)
    return " ".join([*sentences, names.conclusion(step)])


def innies_outies(names: Names, grid: Grid, step: Step) -> str:
    opening, total = _rule_of_45(names, grid, step)
    innies, outies = (step.pattern.cells.get(role, ()) for role in ("innies", "outies"))
    plus, minus = ([cell for cell in side if not grid.value(cell)] for side in (innies, outies))
    sentences = [opening]
    if not plus:
        innies, outies, plus, minus, total = outies, innies, minus, plus, -total
    taken, added = ([grid.value(c) for c in side if grid.value(c)] for side in (innies, outies))
    rest = total - sum(taken) + sum(added)
    if taken or added:
        filled = [cell for cell in (*innies, *outies) if grid.value(cell)]
        terms = [str(total), *(f"- {digit}" for digit in taken), *(f"+ {digit}" for digit in added)]
        if minus:
            template = _("With {filled} in place, {cells} must be {arithmetic}.")
        else:
            template = _("With {filled} in place, {cells} must make {arithmetic}.")
        sentences.append(
            template.format(
                filled=_filled(names, grid, filled),
                cells=_difference(names, plus, minus) if minus else names.cells(plus),
                arithmetic=f"{' '.join(terms)} = {rest}",
            )
        )
    if minus:
        sentences += _balancing(names, grid, step, plus, minus, rest)
    elif step.pattern.form == "pointing":
        sentences += _pointing(names, grid, step, plus, rest)
    else:
        sentences += _narrowing(names, grid, step, plus, rest)
    return " ".join([*sentences, names.conclusion(step)])


def _cage(names: Names, grid: Grid, step: Step) -> tuple[str, int | None]:
    """What the cage asks of its empty cells, and the sum that they must make."""
    (cage,) = step.pattern.cages["cage"]
    cells, total = grid.geometry.cages[cage]
    words = {"cage": names.cage(cage), "cells": names.cells(step.pattern.cells["cells"])}
    if total is None:
        return _("In {cage}, {cells} must all differ.").format_map(words), None
    filled = [cell for cell in cells if grid.value(cell)]
    if not filled:
        return _("In {cage}, {cells} must make {total}.").format(total=total, **words), total
    digits = [grid.value(cell) for cell in filled]
    sentence = _("{cage} already has {digits}, so {cells} must make {arithmetic}.").format(
        digits=all_of(sums.value(names, digit) for digit in digits),
        arithmetic=sums.less(total, digits),
        **words,
    )
    return capitalised(sentence), total - sum(digits)


def _narrowing(names: Names, grid: Grid, step: Step, cells: Sequence[int], total: int) -> list[str]:
    return [] if step.placements else [sums.why_lost(names, grid, cells, total, step.eliminations)]


def _pointing(
    names: Names, grid: Grid, step: Step, cells: Sequence[int], total: int | None
) -> list[str]:
    digit = step.pattern.candidates["locked"][0].digit
    sentences = []
    if total is not None:
        listed = sums.combinations_for(grid, cells, total)
        everywhere = len(step.pattern.candidates["locked"]) == len(
            grid.candidates_in(cells, [digit])
        )
        if listed and everywhere:
            sentences.append(sums.only_as(names, grid, cells, total, listed))
        elif ways := sums.arrangements(grid, cells, [1] * len(cells), total):
            sentences.append(sums.in_order(names, ways, len(cells)))
    return [*sentences, _locked(names, step)]


def _locked(names: Names, step: Step) -> str:
    locked = step.pattern.candidates["locked"]
    return _(
        "Every way to fill them puts {digit} in {places}, which rules it out of any cell that "
        "sees each of those."
    ).format(
        digit=names.digit(locked[0].digit), places=names.any_cell(cell for cell, _digit in locked)
    )


def _claiming(names: Names, grid: Grid, step: Step, opening: str, total: int | None) -> list[str]:
    pattern = step.pattern
    digits, cells = pattern.digits["digits"], pattern.cells["cells"]
    claim = ngettext(
        "In {house}, {digits} fits only in {places}, so {cage} must hold it there.",
        "In {house}, {digits} fit only in {places}, so {cage} must hold them there.",
        len(digits),
    ).format(
        house=names.houses(pattern.houses["house"]),
        digits=names.digits(digits),
        places=names.any_cell(sorted({cell for cell, _digit in pattern.candidates["locked"]})),
        cage=names.cages(pattern.cages["cage"]),
    )
    house = grid.geometry.houses[pattern.houses["house"][0]]
    others = [lost for lost in step.eliminations if lost.digit not in digits or lost.cell in house]
    if not others:
        return [claim, _("A cage cannot hold a digit twice.")]
    listed = [] if total is None else sums.combinations_for(grid, cells, total)
    listed = [combination for combination in listed if set(digits) <= set(combination)]
    if listed and not any(digit in each for each in listed for _cell, digit in others):
        reason = _("With {digits} among them, that can only be {sums}.").format(
            digits=names.digits(digits), sums=sums.any_sum(names, listed)
        )
    else:
        reason = _("No way to fill them does both with any of these: {lost}.").format(
            lost=names.candidates(step.eliminations)
        )
    return [claim, opening, reason]


def _rule_of_45(names: Names, grid: Grid, step: Step) -> tuple[str, int]:
    """The sentences that lead to the innies' sum less the outies', and that number."""
    geometry, pattern = grid.geometry, step.pattern
    houses, cages = pattern.houses["area"], pattern.cages["cages"]
    innies, outies = (pattern.cells.get(role, ()) for role in ("innies", "outies"))
    each = geometry.size * (geometry.size + 1) // 2
    parts = [geometry.cages[cage].total or 0 for cage in cages]
    whole, caged = each * len(houses), sum(parts)
    area = ngettext("{houses} adds up to {sum}.", "{houses} add up to {sum}.", len(houses)).format(
        houses=band_name(geometry, houses) or names.houses(houses),
        sum=f"{len(houses)} x {each} = {whole}" if len(houses) > 1 else whole,
    )
    counted = ngettext(
        "{cage} makes {sum}.", "The cages at {cells} make {sum}.", len(cages)
    ).format(
        cage=names.cage(cages[0]),
        cells=names.cells(geometry.cages[cage].cells[0] for cage in cages),
        sum=f"{' + '.join(map(str, parts))} = {caged}" if len(cages) > 1 else caged,
    )
    if innies and outies:
        template = _(
            "That leaves out {innies} and takes in {outies} from outside, so {difference} must "
            "be {less}."
        )
    elif innies:
        template = _("That leaves {less} for {innies}.")
    else:
        template = _(
            "That covers the whole area and sticks out at {outies}, which must make {more}."
        )
    rest = template.format(
        innies=innies and names.cells(innies),
        outies=outies and names.cells(outies),
        difference=_difference(names, innies, outies),
        less=sums.less(whole, [caged]),
        more=sums.less(caged, [whole]),
    )
    return " ".join([capitalised(area), capitalised(counted), rest]), whole - caged


def _balancing(
    names: Names, grid: Grid, step: Step, plus: list[int], minus: list[int], total: int
) -> list[str]:
    """Why a difference between innies and outies has the step's effects."""
    ways = sums.arrangements(grid, plus + minus, [1] * len(plus) + [-1] * len(minus), total)
    sentences = [sums.in_order(names, ways, len(plus))] if ways else []
    if step.pattern.form == "pointing":
        sentences.append(_locked(names, step))
    elif not ways:
        reason = _("The others' candidates cannot make that difference with any of these: {lost}.")
        sentences.append(reason.format(lost=names.candidates(step.eliminations)))
    return sentences


def _difference(names: Names, plus: Sequence[int], minus: Sequence[int]) -> str:
    return sums.signed([names.cell(cell) for cell in (*plus, *minus)], len(plus))


def _filled(names: Names, grid: Grid, cells: Sequence[int]) -> str:
    return all_of(f"{names.cell(cell)}={sums.value(names, grid.value(cell))}" for cell in cells)


def _innies_title(step: Step) -> str:
    if len(step.pattern.cells) > 1:
        return _("Innie-outie difference")
    if "innies" in step.pattern.cells:
        return _("Innies") if len(step.pattern.cells["innies"]) > 1 else _("Innie")
    return _("Outies") if len(step.pattern.cells["outies"]) > 1 else _("Outie")


def _combinations_title(step: Step) -> str:
    return _("Last cell of a cage") if step.placements else _(step.technique.name)


WORDING = {
    "cage-combinations": Wording(cage_combinations, _combinations_title),
    "cage-locked": Wording(cage_locked),
    "innies-outies": Wording(innies_outies, _innies_title),
}
