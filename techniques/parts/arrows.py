"""The links that a small pattern draws between the places of one digit."""

from sudoku_logic.model.step import Candidate, Link


def link_on(digit: int, start: int, end: int, strong_in: int | None = None) -> Link:
    """A weak link between two cells; or a strong one, if they are a house's only two places."""
    ends = (Candidate(start, digit),), (Candidate(end, digit),)
    return Link(*ends, strong=strong_in is not None, house=strong_in)
