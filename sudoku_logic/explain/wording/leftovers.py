"""The law of leftovers."""

from sudoku_logic.explain.lines import Wording
from sudoku_logic.explain.names import Names, capitalised
from sudoku_logic.explain.places import band_name
from sudoku_logic.model.grid import Grid
from sudoku_logic.model.language import _, ngettext
from sudoku_logic.model.step import Step


def leftovers(names: Names, grid: Grid, step: Step) -> str:
    pattern = step.pattern
    lines, regions = pattern.houses["lines"], pattern.houses["regions"]
    words = {
        "lines": band_name(grid.geometry, lines) or names.houses(lines),
        "regions": names.houses(regions),
        "digits": names.any_digit(pattern.digits["digits"]),
        **{role: names.cells(cells) for role, cells in pattern.cells.items()},
    }
    if places := pattern.candidates.get("places"):
        words["places"] = names.any_cell(cell for cell, _digit in places)
    if "outies" in pattern.cells:
        law = _(
            "{lines} hold the same digits as {regions}. Leave out the cells that they share, and "
            "what remains of the lines ({innies}) must match what remains of the regions "
            "({outies})."
        )
        reason = _unmatched(step)
    else:
        words["count"] = str(len(lines))
        law = ngettext(
            "{lines} hold each digit twice, and {regions} lies inside them and takes one of each. "
            "The cells left over ({innies}) therefore hold each digit once.",
            "{lines} hold each digit {count} times, and {regions} lie inside them and take all "
            "but one of each. The cells left over ({innies}) therefore hold each digit once.",
            len(regions),
        )
        if places:
            reason = _("Among them, {digits} fits only in {places}.")
        else:
            reason = _("They already have their {digits}.")
    return " ".join([capitalised(f"{law} {reason}".format_map(words)), names.conclusion(step)])


def _unmatched(step: Step) -> str:
    return {
        "absent innies": _("The second group has no place for {digits}."),
        "absent outies": _("The first group has no place for {digits}."),
        "matched innies": _(
            "Both groups have {digits} equally often, and the second has no place for another."
        ),
        "matched outies": _(
            "Both groups have {digits} equally often, and the first has no place for another."
        ),
        "owed innies": _(
            "The second group has yet to match the first one's {digits}, which fits only in "
            "{places}."
        ),
        "owed outies": _(
            "The first group has yet to match the second one's {digits}, which fits only in "
            "{places}."
        ),
    }[step.pattern.form]


WORDING = {"leftovers": Wording(leftovers)}
