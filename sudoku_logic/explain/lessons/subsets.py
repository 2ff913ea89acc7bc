"""Lessons on pairs, triples and quads."""

from sudoku_logic.explain.lessons.lesson import Lesson
from sudoku_logic.model.language import N_

BASICS = N_(
    "A subset is a few cells of one house and as many digits, which belong to each other. It is "
    "naked when the cells have no other candidates, and hidden when the digits have no other "
    "places in the house."
)

LESSONS = {
    "naked-pair": Lesson(
        BASICS,
        idea=N_(
            "Two cells of a house have the same two candidates and no others. One takes each "
            "digit, so both digits leave every cell that sees the two."
        ),
        spotting=N_(
            "Look for twins among the cells with two candidates. If they share both a line and a "
            "box, clear both houses."
        ),
        slip=N_("Using twins that do not see each other. They could both hold the same digit."),
    ),
    "hidden-pair": Lesson(
        BASICS,
        idea=N_(
            "Two digits fit in only the same two cells of a house. They need both cells, so those "
            "cells lose all their other candidates."
        ),
        spotting=N_(
            "While cross-hatching, note each digit that has just two places in a house. Watch for "
            "a second digit with the same two places."
        ),
        slip=N_(
            "Overlooking a third place for one of the digits. Both must be missing from every "
            "other cell of the house."
        ),
    ),
    "naked-triple": Lesson(
        BASICS,
        idea=N_(
            "Three cells of a house have only three digits between them. They use up all three, so "
            "those digits leave every cell that sees the three cells."
        ),
        spotting=N_(
            "In a house, take the cells with two or three candidates, and look for three that "
            "together show only three digits, such as 12, 23 and 13."
        ),
        slip=N_(
            "Expecting all three digits in each cell. Two are enough; what matters is that no "
            "fourth digit appears."
        ),
    ),
    "hidden-triple": Lesson(
        BASICS,
        idea=N_(
            "Three digits fit in only three cells of a house. They fill those cells, which lose "
            "all their other candidates."
        ),
        spotting=N_(
            "In a house with many empty cells, list the digits that have two or three places. Look "
            "for three of them that keep to the same three cells."
        ),
        slip=N_(
            "Clearing the rest of the house. A hidden subset removes candidates only from its own "
            "cells."
        ),
    ),
    "naked-quad": Lesson(
        BASICS,
        idea=N_(
            "Four cells of a house have only four digits between them. They use up all four, so "
            "those digits leave every cell that sees the four cells."
        ),
        spotting=N_(
            "Try houses with eight or more empty cells. In a fuller house, the other empty cells "
            "form a smaller hidden subset that does the same work."
        ),
        slip=N_(
            "Letting a fifth digit slip in. Write out all the candidates of the four cells, and "
            "count them."
        ),
    ),
    "hidden-quad": Lesson(
        BASICS,
        idea=N_(
            "Four digits fit in only four cells of a house. They fill those cells, which lose all "
            "their other candidates."
        ),
        spotting=N_(
            "It is needed only in a house with nine or more empty cells; otherwise the rest of the "
            "house is a naked subset that does the same work. Look for four digits that are all "
            "shut out of the same cells."
        ),
        slip=N_(
            "Removing one of the four digits from the four cells. Those stay; it is the other "
            "candidates that go."
        ),
    ),
}
