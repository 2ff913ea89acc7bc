"""Lists of numbers laid end to end: list `i` runs from `starts[i]` to `starts[i + 1]`."""

from collections.abc import Sequence
from itertools import accumulate, chain

from sudoku_logic.model import bits


def starts(owner: bits.Owner, lists: Sequence[Sequence[int]]) -> bits.Array:
    return joined(owner, [[0, *accumulate(map(len, lists))]])


def joined(owner: bits.Owner, lists: Sequence[Sequence[int]]) -> bits.Array:
    numbers = list(chain.from_iterable(lists))
    array = bits.ints(owner, len(numbers))
    for index in range(len(numbers)):
        array[index] = numbers[index]
    return array
