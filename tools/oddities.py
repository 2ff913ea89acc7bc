"""Seeded puzzles that no setter would publish, and callers that break the rules."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random
from typing import Any

from sudoku_logic import Candidate, Family, Finding, Grid, Pattern, Technique
from sudoku_logic.model import limits

Native = dict[str, Any]

SIZES = (2, 2, 3, 3, 4, 4, 4, 5, 6, 6, 7, 8, 9, 9, 9, 9, 12, 16, 31, 32, 36)
JUNK = (
    *(None, True, False, 0, -1, -2, 1, 37, 64, 2**31, 2**64, -(2**63), 1.0, 1.5),
    *(float("nan"), float("inf"), "", "1", "x", b"1", (), [], {}, [None], [[]], (1.5,), [1, 2]),
)


def odd_puzzle(rng: Random) -> Native:
    """Rules drawn around a hidden filling, so that many of these puzzles have a solution."""
    size = rng.choice(SIZES)
    rows, cols = rng.choice([(size, size)] * 4 + [(1, size), (size, 2), (size + 1, size + 2)])
    shift = rng.choice([step for step in range(1, size + 1) if size % step == 0])
    filling = [
        (col + row * shift + row * shift // size) % size + 1 if cols >= size else row + 1
        for row in range(rows)
        for col in range(cols)
    ]
    homes = [
        [cell for cell, value in enumerate(filling) if value == digit]
        for digit in range(1, size + 1)
    ]
    houses = _houses(rng, rows, cols, filling, homes)
    housed = {cell for house in houses for cell in house}
    if rng.random() < 0.6:
        filling = [value if cell in housed else -1 for cell, value in enumerate(filling)]
        homes = [[cell for cell in home if cell in housed] for home in homes]
    share = rng.choice([0, 0.2, 0.3, 0.4, 0.5, 0.7, 0.9, 1])
    givens = [value if value < 0 or rng.random() < share else 0 for value in filling]
    puzzle = {"size": size, "rows": rows, "cols": cols, "houses": houses, "givens": givens}
    for add in (_add_cages, _add_links, _add_lists, _add_entries):
        if rng.random() < 0.35:
            add(rng, puzzle, filling, homes)
    return puzzle


def _houses(
    rng: Random, rows: int, cols: int, filling: list[int], homes: list[list[int]]
) -> list[list[int]]:
    lines = [list(range(row * cols, (row + 1) * cols)) for row in range(rows)]
    lines += [list(range(col, rows * cols, cols)) for col in range(cols)]
    size = len(homes)
    houses = [line for line in lines if len({filling[c] for c in line}) == len(line) == size]
    houses = [house for house in houses if rng.random() < 0.95] if rng.random() < 0.8 else []
    crowding = [sum(cell in house for house in houses) for cell in range(rows * cols)]
    for _ in range(rng.choice([1, 2, size, 3 * size, 30 * size])):
        house = [rng.choice(home) for home in homes]
        if houses and rng.random() < 0.5:
            twin = rng.choice(houses)
            moved = rng.sample(twin, rng.choice([1, 2]))
            house = [house[filling[cell] - 1] if cell in moved else cell for cell in twin]
        if all(crowding[cell] < limits.MAX_RULES_PER_CELL for cell in house):
            houses.append(house)
            for cell in house:
                crowding[cell] += 1
    return houses


def _add_cages(rng: Random, puzzle: Native, filling: list[int], homes: list[list[int]]) -> None:
    size, cages = len(homes), []
    for _ in range(rng.choice([1, size, 3 * size])):
        length = min(size, rng.choice([1, 2, 2, 3, 4, size // 2, size]))
        cells = [rng.choice(home) for home in rng.sample(homes, length)]
        total = rng.choice([sum(filling[cell] for cell in cells)] * 3 + [None])
        cages.append({"cells": cells, "sum": total})
    if rng.random() < 0.2:
        cages[0]["sum"] = rng.choice([1, size * (size + 1) // 2])
    puzzle["cages"] = cages


def _add_links(rng: Random, puzzle: Native, filling: list[int], homes: list[list[int]]) -> None:
    links = []
    for home in rng.sample(homes, rng.randint(1, len(homes))):
        ring = rng.sample(home, rng.randint(1, len(home)))
        if len(ring) > 1:
            links += itertools.pairwise([*ring, ring[0]])
    if rng.random() < 0.2:
        links.append(rng.sample(puzzle["houses"][0], 2))
    puzzle["links"] = links


def _add_lists(rng: Random, puzzle: Native, filling: list[int], homes: list[list[int]]) -> None:
    digits, width = range(1, len(homes) + 1), rng.choice([1, 2, 2])
    lists = [[value, *rng.sample(digits, width)] if value > 0 else None for value in filling]
    if rng.random() < 0.2:
        lists[rng.randrange(len(lists))] = []
    puzzle[rng.choice(["allowed", "allowed", "candidates"])] = lists


def _add_entries(rng: Random, puzzle: Native, filling: list[int], homes: list[list[int]]) -> None:
    entries = [value if rng.random() < 0.3 else 0 for value in filling]
    if rng.random() < 0.5:
        entries[rng.randrange(len(entries))] = rng.randint(1, len(homes))
    puzzle["entries"] = entries


def spoiled(rng: Random, value: Any) -> Any:
    """`value` with one part, at any depth, replaced by junk."""
    if isinstance(value, dict) and value and rng.random() < 0.95:
        key = rng.choice(list(value))
        return value | {key: spoiled(rng, value[key])}
    if isinstance(value, list | tuple) and value and rng.random() < 0.8:
        parts, index = list(value), rng.randrange(len(value))
        parts[index] = spoiled(rng, parts[index])
        return type(value)._make(parts) if hasattr(value, "_make") else type(value)(parts)
    return rng.choice(JUNK)


def bad_plugins(rng: Random) -> Iterator[Technique]:
    def finding(grid: Grid) -> Finding:
        cell = rng.choice([cell for cell in grid.geometry.cells if not grid.value(cell)])
        effects = (Candidate(cell, rng.choice(grid.candidates(cell) or (1,))),)
        pattern = Pattern(cells={"cell": (cell,)}, houses={"house": (0,)}, digits={"digit": (1,)})
        return Finding(pattern, **{rng.choice(["eliminations", "placements"]): effects})

    def meddle(grid: Grid) -> list[Finding]:
        for cell in grid.geometry.cells:
            grid.candidates(cell) and grid.place(cell, grid.candidates(cell)[0])
        return []

    def resize(grid: Grid) -> list[Finding]:
        grid.geometry.size = 60
        return []

    searches: list[Callable[[Grid], Any]] = [
        lambda grid: [finding(grid)],
        lambda grid: [spoiled(rng, finding(grid))],
        lambda grid: [Finding(Pattern(), (Candidate(10**6, 70),))],
        lambda grid: [Finding(Pattern(), (), (Candidate(-(10**6), -70),))],
        lambda grid: [Finding(Pattern())],
        lambda grid: itertools.repeat(finding(grid)),
        lambda grid: rng.choice(JUNK),
        lambda grid: [1 / 0],
        meddle,
        resize,
    ]
    for find in searches:
        plugin = Technique(
            id="odd",
            name="Odd",
            family=Family.EXOTIC,
            cost=rng.choice([1, 250]),
            find=find,
            prove=lambda grid, step: rng.choice(JUNK),
            sentence=rng.choice(["So {effects}.", "{nothing}", "{", None]),
        )
        yield plugin
    for field in ("id", "name", "family", "cost", "sentence"):
        yield replace(plugin, **{"find": searches[0], field: rng.choice(JUNK)})
