"""Lessons on cages, irregular regions and linked cells."""

from sudoku_logic.explain.lessons.lesson import Lesson
from sudoku_logic.model.language import N_

BASICS = N_(
    "Some puzzles add rules, and each rule brings moves of its own. The other techniques still "
    "apply. The positions here are on small grids with the digits 1 to 6."
)
LARGE_CAGES = N_("A cage with too many ways to fill it is left until it has fewer.")

LESSONS = {
    "linked-cells": Lesson(
        BASICS,
        idea=N_(
            "Linked cells hold the same digit. A digit placed in one goes in the other too, and a "
            "candidate that one loses, the other loses as well."
        ),
        spotting=N_(
            "Whenever you change a linked cell, look at its partner at once. Keep only the "
            "candidates that both have."
        ),
        slip=N_("Carrying over only placed digits. Shared eliminations are often the way forward."),
    ),
    "cage-combinations": Lesson(
        BASICS,
        idea=N_(
            "The digits of a cage differ, and add up to its sum. List the ways to make that sum "
            "from the candidates of its cells. A candidate that no way uses is false."
        ),
        spotting=N_(
            "Start with small cages and with very high or very low sums. Two cells make 3 only as "
            "1+2, and 4 only as 1+3. Look again whenever a cell of a cage is filled."
        ),
        slip=N_("Repeating a digit. Two cells of a cage cannot make 4 as 2+2."),
        limits=LARGE_CAGES,
    ),
    "cage-locked": Lesson(
        BASICS,
        idea=N_(
            "If every way to fill a cage uses a certain digit, a cell that sees all its places in "
            "the cage cannot hold it. The other way round, if a house has a digit only inside one "
            "cage, that cage must use it."
        ),
        spotting=N_(
            "Write out the combinations of a cage, and look for a digit that is in all of them. "
            "Three cells make 8 as 1+2+5 or 1+3+4, so they always hold 1."
        ),
        slip=N_(
            "Locking a digit that is in most combinations but not all. One exception is enough to "
            "spoil it."
        ),
        limits=LARGE_CAGES,
    ),
    "innies-outies": Lesson(
        BASICS,
        idea=N_(
            "Every house has the same sum: 45 with the digits 1 to 9, and 21 with 1 to 6. Subtract "
            "the cages that lie wholly inside a house, and you have the sum of its remaining "
            "cells, the innies. Or add up all the cages that touch it and subtract the house, for "
            "the sum of the cells that stick out, the outies."
        ),
        spotting=N_(
            "Look for a house, or a few side by side, whose border the cages follow except for a "
            "cell or two. With some innies and some outies, you can still work out their "
            "difference."
        ),
        slip=N_(
            "Assuming that the innies or outies all differ. Cells that do not see each other may "
            "hold the same digit."
        ),
        limits=N_(
            "Sums of up to six empty cells and differences of up to five, over at most five lines "
            "or four boxes."
        ),
    ),
    "leftovers": Lesson(
        BASICS,
        idea=N_(
            "Two rows hold each digit twice, and so do two regions; the same goes for any number. "
            "Lay the regions over the rows, and leave out the cells that they share. What is left "
            "of the rows holds the same digits as what is left of the regions."
        ),
        spotting=N_(
            "In a jigsaw, run a ruler between two rows or two columns, and look for a place where "
            "only a few cells stick out on each side. A digit that one side cannot hold leaves the "
            "other."
        ),
        slip=N_(
            "Matching the cells one by one. The two groups hold the same digits, but in any order."
        ),
        limits=N_(
            "Neighbouring lines only, with no more cells left over on each side than a house has."
        ),
    ),
}
