"""Wings and remote pairs."""

from itertools import pairwise

from tests.explain.proofreader.position import each
from tests.explain.proofreader.scene import claim

PINCERS = (
    "{cell} can only be {any_digit}. It sees {cell2}, which is {any_digit2}, and {cell3}, which is "
    "{any_digit3}. If {cell} is {digit}, then {cell2} is {digit2}; if it is {digit3}, then {cell3} "
    "is {digit2}"
)


def _pincers(scene, pivot, digits, first, first_digits, second, second_digits, x, z, y):
    scene.hold_only([pivot], digits)
    for pincer, said, taken in ((first, first_digits, x), (second, second_digits, y)):
        scene.hold_only([pincer], said)
        assert scene.at.sees(pivot, pincer) and set(said) == {taken, z}
    return each([first, second], [z]) | each([pivot], set(digits) - {x, y}), z


@claim(
    PINCERS + ". Either way, one of those two cells is {digit2}, and no cell that sees both can be."
)
def xy_wing(scene, *slots):
    ends, _z = _pincers(scene, *slots)
    assert len(ends) == 2
    scene.one_is_true(ends)


@claim(
    PINCERS + "; otherwise it is {digit2} itself. One of these three cells is therefore {digit2}, "
    "and no cell that sees all three can be."
)
def xyz_wing(scene, *slots):
    ends, z = _pincers(scene, *slots)
    assert [digit for _cell, digit in ends] == [z] * 3
    scene.one_is_true(ends)


@claim(
    "{cell} and {cell2} can each hold only {any_digit}. In {house}, the {digit} fits only in "
    "{cell3}, which sees {cell}, or in {cell4}, which sees {cell2}. Wherever it goes, one of "
    "{cell} and {cell2} is left with {digit2}, and no cell that sees both can be {digit2}."
)
def w_wing(scene, first, second, digits, house, x, near, far, z):
    scene.hold_only([first, second], digits)
    scene.fits_only(house, x, [near, far])
    assert set(digits) == {x, z} and scene.at.sees(near, first) and scene.at.sees(far, second)
    scene.one_is_true(each([first, second], [z]))


@claim(
    "In {house}, the three cells {cells} have just four digits between them: {digits}. {cell} can "
    "only be {any_digit}, and sees every {digit} of the three. If it is {digit}, they lose that "
    "digit and need all the others, {digit2} included. Either way, {any_cell} is {digit2}, and no "
    "cell that sees each of those can be."
)
def wxyz_wing(scene, house, trio, digits, wing, pair, x, z, holders):
    assert house.issuperset(trio) and (len(trio), len(digits)) == (3, 4)
    scene.hold_only(trio, digits)
    scene.hold_only([wing], pair)
    assert set(pair) == {x, z} <= set(digits)
    assert scene.at.places(trio, x) <= scene.at.peers[wing]
    scene.only(scene.at.places([*trio, wing], z), holders)
    scene.one_is_true(each(holders, [z]))


@claim(
    "{cells} can each hold only {any_digit}, and each sees the next, so they take those digits by "
    "turns. The ends, {cell} and {cell2}, therefore differ: they use up both digits, and a cell "
    "that sees both ends can have neither."
)
def remote_pair(scene, cells, digits, first, last):
    scene.hold_only(cells, digits)
    assert all(scene.at.sees(*pair) for pair in pairwise(cells))
    assert (len(digits), len(cells) % 2, cells[0], cells[-1]) == (2, 0, first, last)
    for digit in digits:
        scene.one_is_true(each([first, last], [digit]))
