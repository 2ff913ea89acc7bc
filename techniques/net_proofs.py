"""The proof of any step that argues by `Pattern.branches`. `model/branches.py` has the terms."""

from collections.abc import Sequence

from sudoku_logic.model.branches import SUMS, effect_claims, is_strike, split_fact, sum_of, unfold
from sudoku_logic.model.grid import Grid
from sudoku_logic.model.proof import (
    Fact,
    Rule,
    add_sums,
    cage_sum,
    cell_fact,
    derived_fact,
    follow,
    suppose,
    table,
)
from sudoku_logic.model.step import Branch, Claim, Step

# Clear of the small labels that the step around a net may use.
REST_OF_HOUSE = 1000


def prove_branches(grid: Grid, step: Step) -> list[Rule]:
    """One branch that fails, or one for each case, of which each fails or reaches the effects."""
    branches = step.pattern.branches
    if len(branches) > 1:
        return prove_cases(grid, step, split_fact(grid, step.pattern))
    (branch,) = branches
    rules = [_supposing(branch.assumption, _consequences(grid, branch))]
    if branch.assumption.holds and step.placements:
        rules.append(follow(cell_fact(cell) for cell, _digit in step.placements))
    return rules


def prove_cases(grid: Grid, step: Step, split: Fact | None) -> list[Rule]:
    """With an effect denied, every case fails, and the fact `split` has no option left."""
    cases = [
        _supposing(branch.assumption, _consequences(grid, branch))
        for branch in step.pattern.branches
    ]
    if split is not None:
        cases.append(follow([split]))
    return [
        _supposing(effect._replace(holds=not effect.holds), cases) for effect in effect_claims(step)
    ]


def _supposing(claim: Claim, then: Sequence[Rule]) -> Rule:
    candidate = [(claim.cell, claim.digit)]
    return suppose(then, true=candidate) if claim.holds else suppose(then, false=candidate)


def _consequences(grid: Grid, branch: Branch) -> list[Rule]:
    rules: list[Rule] = []
    for position, (inference, *_alike) in unfold(grid, branch):
        lemma = inference.lemma
        if lemma is not None:
            if lemma.technique.prove is None:
                raise ValueError("a net rests on a step that has no proof")
            rules += lemma.technique.prove(position, lemma)
        # The checker makes strikes itself.
        elif inference.fact is not None and not is_strike(inference):
            _cite(grid, inference.fact, rules)
    if branch.broken is not None:
        _cite(grid, branch.broken, rules)
    return rules


def _cite(grid: Grid, fact: Fact, rules: list[Rule]) -> None:
    if fact[0] in SUMS:
        cells, _total, less = sum_of(grid.geometry, fact)
        if less:
            rules.append(add_sums([fact], map(cage_sum, less), REST_OF_HOUSE))
        rules.append(table(cells, [derived_fact(REST_OF_HOUSE) if less else fact]))
    elif rules and rules[-1]["rule"] == "follow":
        rules[-1] = follow([*rules[-1]["facts"], fact])
    else:
        rules.append(follow([fact]))
