"""Lessons on wings."""

from sudoku_logic.explain.lessons.lesson import Lesson
from sudoku_logic.model.language import N_

BASICS = N_(
    "A wing is a few cells, at least one of which must hold a certain digit, called z here. A cell "
    "that sees all of those places for z cannot hold it. The letters w, x, y and z stand for "
    "different digits."
)

LESSONS = {
    "xy-wing": Lesson(
        BASICS,
        idea=N_(
            "A pivot with the candidates xy sees two pincers, xz and yz. If the pivot is x, the "
            "first pincer is z; if it is y, the second is. So a cell that sees both pincers is not "
            "z."
        ),
        spotting=N_(
            "Among the cells with two candidates, look for three that share three digits, such as "
            "12, 13 and 23, but do not all lie in one house. The one that sees both others is the "
            "pivot."
        ),
        slip=N_(
            "Removing z from a cell that sees the pivot and only one pincer. It is the two pincers "
            "that count."
        ),
    ),
    "w-wing": Lesson(
        BASICS,
        idea=N_(
            "Two cells have the same two candidates, xz. In some house, every place for x sees one "
            "or the other of them. They cannot both be x, or that house would have none. So one of "
            "them is z, and a cell that sees both is not."
        ),
        spotting=N_(
            "Find twins that do not see each other. For each of their two digits, look for a house "
            "with two places for it, one in sight of each twin."
        ),
        slip=N_("Removing the digit that makes the bridge. It is the other digit that goes."),
    ),
    "xyz-wing": Lesson(
        BASICS,
        idea=N_(
            "A pivot with the candidates xyz sees two pincers, xz and yz. Whichever digit the "
            "pivot takes, one of the three cells is z. So a cell that sees all three is not z."
        ),
        spotting=N_(
            "Start from a cell with three candidates. Look for one pincer in its box and one on "
            "its line. The targets lie in that box, on that line."
        ),
        slip=N_(
            "Treating it as an XY-Wing. The pivot may be z itself, so the target must see the "
            "pivot too."
        ),
    ),
    "wxyz-wing": Lesson(
        BASICS,
        idea=N_(
            "Three cells of a house have four digits between them, w, x, y and z. A fourth cell, "
            "the wing, has only xz and sees every x of the three. Either the wing is z, or it is x "
            "and the three cells need all of w, y and z. So a cell that sees every z of the four "
            "is not z."
        ),
        spotting=N_(
            "Look for a naked triple that is spoiled by one extra digit. Then look for a cell with "
            "two candidates that sees every copy of one of the four digits."
        ),
        slip=N_(
            "Missing one z. The target must see it in the wing and in each of the three cells that "
            "has it."
        ),
        limits=N_(
            "Only the form with three cells in one house and a wing with two candidates. ALS-XZ "
            "finds other shapes."
        ),
    ),
}
