"""The law of leftovers."""

from collections import Counter

from tests.explain.proofreader.position import each
from tests.explain.proofreader.scene import claim


def _remainders(lines, regions):
    count = Counter(cell for line in lines for cell in line)
    count.subtract(cell for region in regions for cell in region)
    return +count, -count


@claim(
    "{houses} [holds|hold] the same digits as {houses2}. Leave out the cells that they share, and "
    "what remains of the lines ({cells}) must match what remains of the regions ({cells2})."
)
def law(scene, lines, regions, innies, outies):
    assert len(lines) == len(regions)
    assert _remainders(lines, regions) == (Counter(innies), Counter(outies))
    scene.notes.groups = {"first": (innies, outies), "second": (outies, innies)}


@claim("The {ordinal} group has no place for {any_digit}.")
def absent(scene, which, digits):
    group, other = scene.notes.groups[which]
    assert not scene.at.candidates(group, digits)
    scene.rule_out(each(other, digits))


@claim("Both groups have {any_digit} equally often, and the {ordinal} has no place for another.")
def matched(scene, digits, which):
    at, (group, other) = scene.at, scene.notes.groups[which]
    assert all(at.held(group).count(d) == at.held(other).count(d) > 0 for d in digits)
    assert not at.candidates(at.empty(group), digits)
    scene.rule_out(each(at.empty(other), digits))


@claim(
    "The {ordinal} group has yet to match the {ordinal2} one's {digit}, which fits only in "
    "{any_cell}."
)
def owed(scene, which, other_one, digit, cells):
    at, (group, other) = scene.at, scene.notes.groups[which]
    assert which != other_one and at.held(group).count(digit) < at.held(other).count(digit)
    scene.only(at.places(at.empty(group), digit), cells)
    scene.one_is_true(each(cells, [digit]))


LEFT_OVER = "The cells left over ({cells}) therefore hold each digit once."


@claim(
    "{houses} hold each digit twice, and {houses2} lies inside them and takes one of each. "
    + LEFT_OVER
)
def one_region_inside(scene, lines, regions, cells):
    regions_inside(scene, lines, 2, regions, cells)


@claim(
    "{houses} hold each digit {number} times, and {houses2} lie inside them and take all but one "
    "of each. " + LEFT_OVER
)
def regions_inside(scene, lines, count, regions, cells):
    assert len(lines) == count == len(regions) + 1
    assert _remainders(lines, regions) == (Counter(cells), Counter())
    scene.notes.left_over = set(cells)


@claim("Among them, {digit} fits only in {any_cell}.")
def among_them(scene, digit, cells):
    scene.fits_only(scene.notes.left_over, digit, cells)
    scene.one_is_true(each(cells, [digit]))


@claim("They already have their {any_digit}.")
def already_there(scene, digits):
    assert set(digits) <= set(scene.at.held(scene.notes.left_over))
    scene.rule_out(each(scene.at.empty(scene.notes.left_over), digits))
