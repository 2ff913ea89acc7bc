"""XY-Wing, XYZ-Wing, W-Wing and WXYZ-Wing."""

from sudoku_logic.explain.lines import Wording
from sudoku_logic.explain.names import Names
from sudoku_logic.model.grid import Grid
from sudoku_logic.model.language import _
from sudoku_logic.model.step import Step


def pivot_wing(names: Names, grid: Grid, step: Step) -> str:
    pattern = step.pattern
    (pivot,), (digit,) = pattern.cells["pivot"], pattern.digits["digit"]
    first, second = sorted([link.end[0] for link in pattern.links], key=lambda end: end.digit)
    if grid.has(pivot, digit):
        sentence = _(
            "{pivot} can only be {digits}. It sees {first}, which is {first_digits}, and {second}, "
            "which is {second_digits}. If {pivot} is {x}, then {first} is {z}; if it is {y}, then "
            "{second} is {z}; otherwise it is {z} itself. One of these three cells is therefore "
            "{z}, and no cell that sees all three can be. So {effects}."
        )
    else:
        sentence = _(
            "{pivot} can only be {digits}. It sees {first}, which is {first_digits}, and {second}, "
            "which is {second_digits}. If {pivot} is {x}, then {first} is {z}; if it is {y}, then "
            "{second} is {z}. Either way, one of those two cells is {z}, and no cell that sees "
            "both can be. So {effects}."
        )
    return sentence.format(
        pivot=names.cell(pivot),
        digits=names.any_digit(grid.candidates(pivot)),
        first=names.cell(first.cell),
        second=names.cell(second.cell),
        first_digits=names.any_digit(grid.candidates(first.cell)),
        second_digits=names.any_digit(grid.candidates(second.cell)),
        x=names.digit(first.digit),
        y=names.digit(second.digit),
        z=names.digit(digit),
        effects=names.effects(step),
    )


def w_wing(names: Names, grid: Grid, step: Step) -> str:
    pattern = step.pattern
    first, second = pattern.cells["wings"]
    near, far = pattern.candidates["link"]
    return _(
        "{first} and {second} can each hold only {digits}. In {house}, the {x} fits only in "
        "{near}, which sees {first}, or in {far}, which sees {second}. Wherever it goes, one of "
        "{first} and {second} is left with {z}, and no cell that sees both can be {z}. So "
        "{effects}."
    ).format(
        first=names.cell(first),
        second=names.cell(second),
        digits=names.any_digit(grid.candidates(first)),
        near=names.cell(near.cell),
        far=names.cell(far.cell),
        house=names.houses(pattern.houses["link"]),
        x=names.digits(pattern.digits["link"]),
        z=names.digits(pattern.digits["digit"]),
        effects=names.effects(step),
    )


def wxyz_wing(names: Names, grid: Grid, step: Step) -> str:
    pattern = step.pattern
    trio, (wing,) = pattern.cells["trio"], pattern.cells["wing"]
    digits = sorted({digit for cell in trio for digit in grid.candidates(cell)})
    return _(
        "In {house}, the three cells {trio} have just four digits between them: {digits}. {wing} "
        "can only be {pair}, and sees every {x} of the three. If it is {x}, they lose that digit "
        "and need all the others, {z} included. Either way, {holders} is {z}, and no cell that "
        "sees each of those can be. So {effects}."
    ).format(
        house=names.houses(pattern.houses["house"]),
        trio=names.cells(trio),
        digits=names.digits(digits),
        wing=names.cell(wing),
        pair=names.any_digit(grid.candidates(wing)),
        holders=names.any_cell(cell for cell, _digit in pattern.candidates["one of these"]),
        x=names.digits(pattern.digits["link"]),
        z=names.digits(pattern.digits["digit"]),
        effects=names.effects(step),
    )


WORDING = {
    "xy-wing": Wording(pivot_wing),
    "xyz-wing": Wording(pivot_wing),
    "w-wing": Wording(w_wing),
    "wxyz-wing": Wording(wxyz_wing),
}
