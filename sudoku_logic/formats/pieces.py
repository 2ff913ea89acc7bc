"""Groups cells into the cages or regions that a format spells as joins between neighbours."""

from collections.abc import Iterable

from sudoku_logic.model.houses import Cells


def pieces(count: int, joins: Iterable[tuple[int, int]]) -> list[Cells]:
    """The groups of joined cells, in the order of their first cells."""
    group_of = [[cell] for cell in range(count)]
    for first, second in joins:
        small, large = sorted((group_of[first], group_of[second]), key=len)
        if small is not large:
            large += small
            for cell in small:
                group_of[cell] = large
    return sorted(tuple(sorted(group)) for group in {id(each): each for each in group_of}.values())
