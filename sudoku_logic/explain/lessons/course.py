"""All lessons, and the order in which to take them."""

import json
import pkgutil
from collections.abc import Iterable, Mapping
from functools import cache
from importlib import import_module
from importlib.resources import files

from sudoku_logic.explain import lessons as package
from sudoku_logic.explain.lessons.lesson import Lesson
from sudoku_logic.model.step import Family, Technique

# Players begin with cross-hatching, though a full house is cheaper.
FIRST = "hidden-single"


@cache
def lessons() -> Mapping[str, Lesson]:
    """By technique id: the `LESSONS` of every file here."""
    found: dict[str, Lesson] = {}
    for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        found |= getattr(import_module(module.name), "LESSONS", {})
    return found


@cache
def positions() -> Mapping[str, list[str]]:
    """By technique id: the worked example, then the exercises."""
    listed: dict[str, list[str]] = json.loads(
        files(package).joinpath("positions.json").read_text(encoding="utf-8")
    )
    return listed


def course(techniques: Iterable[Technique]) -> dict[Family, list[Technique]]:
    """Those of the techniques that have a lesson, family by family and the easiest first."""
    taught = [technique for technique in techniques if technique.id in lessons()]
    taught.sort(key=lambda technique: (technique.id != FIRST, technique.cost))
    order = sorted(Family, key=lambda family: family is Family.VARIANT_RULES)
    families = {family: [t for t in taught if t.family is family] for family in order}
    return {family: members for family, members in families.items() if members}
