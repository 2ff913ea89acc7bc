"""Nishio, hypotheses, forcing chains and nets."""

from sudoku_logic.explain.arguments import tell_branches
from sudoku_logic.explain.lines import Line, Wording
from sudoku_logic.explain.names import Names
from sudoku_logic.model.grid import Grid
from sudoku_logic.model.language import _
from sudoku_logic.model.step import Step


def nishio(names: Names, grid: Grid, step: Step) -> list[Line]:
    digit = names.digit(step.pattern.branches[0].assumption.digit)
    opening = _("Look only at where {digit} can go.").format(digit=digit)
    return [Line(opening), *tell_branches(names, grid, step)]


def chain_title(step: Step) -> str:
    return _("Cell forcing chain") if step.pattern.form == "cell" else _("Region forcing chain")


def net_title(step: Step) -> str:
    titles = {"cell": _("Cell forcing net"), "region": _("Region forcing net")}
    return titles.get(step.pattern.form, _("Forcing net"))


WORDING = {
    "nishio": Wording(nishio),
    "hypothesis": Wording(tell_branches),
    "forcing-chain": Wording(tell_branches, chain_title),
    "forcing-net": Wording(tell_branches, net_title),
    "nested-forcing-net": Wording(tell_branches),
}
