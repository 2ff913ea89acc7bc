"""What the legend of a picture calls each role of a pattern."""

from sudoku_logic.model.language import N_, _

ROLE_NAMES = {
    "almost locked set": N_("almost locked set"),
    "base": N_("base: needs the digit"),
    "cell": N_("the cell"),
    "cover": N_("cover: has its digit taken"),
    "fish": N_("places for the digit"),
    "house": N_("where to look"),
    "locked": N_("places for the digit"),
    "subset": N_("the subset"),
    "witnesses": N_("digits that decide it"),
}


def split_role(role: str) -> tuple[str, str]:
    """`set A` as `set` and `A`; a role that does not repeat has no letter."""
    stem, _space, initial = role.rpartition(" ")
    return (stem, initial) if stem and len(initial) == 1 and initial.isupper() else (role, "")


def role_name(role: str) -> str:
    """A role that the table lacks, such as a plug-in's, is shown as it is."""
    stem, initial = split_role(role)
    name = _(ROLE_NAMES[stem]) if stem in ROLE_NAMES else stem
    return f"{name} {initial}".rstrip()
