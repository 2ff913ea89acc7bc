"""A step, drawn from its pattern alone: roles, rays, links, branches and effects."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from math import dist, gcd
from typing import NamedTuple

from sudoku_logic.explain.roles import role_name, split_role
from sudoku_logic.explain.steps import picture
from sudoku_logic.model.grid import Grid
from sudoku_logic.model.language import _
from sudoku_logic.model.proof import Fact
from sudoku_logic.model.step import Branch, Candidate, Claim, Node, Step
from sudoku_logic.render import marks
from sudoku_logic.render.board import layout_of
from sudoku_logic.render.markup import Point, element, group, label, path, sized_label, through

SAMPLE = (18, 12)
SAMPLE_AREA = through((3, 2), (33, 2), (33, 22), (3, 22), closed=True)


class Key(NamedTuple):
    """A line of the legend. The sample is SVG, in a box 36 wide and 24 high."""

    sample: str
    meaning: str


class Overlay:
    """`under` goes beneath the digits and candidates, and `over` on top of them."""

    def __init__(self, grid: Grid, step: Step) -> None:
        self.grid, self.step, self.pattern = grid, step, picture(grid, step)
        self.layout = layout_of(grid.geometry)
        self._samples: dict[str, list[str]] = {}
        pattern = self.pattern
        by_role = (pattern.houses, pattern.cages, pattern.cells, pattern.candidates)
        roles = dict.fromkeys(role for members in by_role for role in members if members[role])
        self._tones = {role: index for index, role in enumerate(roles)}
        self.needs_candidates = self._rests_on_candidates()
        self.under = "".join([*self._areas(), *self._rays()])
        over = [*self._links(), *self._candidates(), *self._branches(), *self._effects()]
        self.over = group("marks", over, font_size=self.layout.candidate_size)

    @property
    def legend(self) -> list[Key]:
        return [Key("".join(parts), meaning) for meaning, parts in self._samples.items()]

    def _explain(self, meaning: str, style: str, *sample: str) -> None:
        parts = self._samples.setdefault(meaning, [])
        if (drawn := group(style, sample)) not in parts:
            parts.append(drawn)

    def _rests_on_candidates(self) -> bool:
        """Whether the step needs pencil marks, or can be read from the placed digits."""
        grid, pattern, geometry = self.grid, self.pattern, self.grid.geometry
        if self.step.eliminations or pattern.candidates or pattern.links or pattern.branches:
            return True
        houses = [geometry.houses[house] for role in pattern.houses.values() for house in role]
        for cell, digit in self.step.placements:
            rivals = [(other, digit) for house in houses for other in house]
            for other, value in rivals or product([cell], range(1, geometry.size + 1)):
                missing = not grid.value(other) and not grid.has(other, value)
                if missing and all(grid.value(peer) != value for peer in geometry.peers(other)):
                    return True
        return False

    def _areas(self) -> Iterator[str]:
        geometry, pattern, outline = self.grid.geometry, self.pattern, self.layout.outline
        for depth, (role, houses) in enumerate(pattern.houses.items()):
            inset = 2.5 + 2 * (depth % 3)
            yield self._area(role, "house", [outline(geometry.houses[h], inset) for h in houses])
        for role, cages in pattern.cages.items():
            yield self._area(role, "area", [outline(geometry.cages[c].cells, 3) for c in cages])
        taken: set[int] = set()
        for role, cells in pattern.cells.items():
            empty = [cell for cell in cells if not self.grid.value(cell)]
            inset = 3 if taken.isdisjoint(empty) else 6
            taken.update(empty)
            yield self._area(role, "area", [outline(empty, inset)] if empty else [])
            yield self._rings(role, [cell for cell in cells if self.grid.value(cell)])
        for cells in dict.fromkeys(link.cells for link in pattern.links):
            if not taken.issuperset(cells):
                self._explain(role_name("almost locked set"), "plain", path("area", SAMPLE_AREA))
                yield group("plain", [path("area", outline(cells, 3))])

    def _area(self, role: str, style: str, courses: list[str]) -> str:
        if not courses:
            return ""
        tone = marks.tone(self._tones[role])
        self._explain(role_name(role), tone, path(style, SAMPLE_AREA))
        return group(tone, [path(style, course) for course in courses])

    def _rings(self, role: str, cells: list[int]) -> str:
        """Placed digits are ringed, as a reader would with a pencil."""
        if not cells:
            return ""
        tone = marks.tone(self._tones[role])
        if len(cells) == len(self.pattern.cells[role]):
            self._explain(role_name(role), tone, marks.badge(SAMPLE, 10, style="area"))
        return group(tone, [marks.badge(self.layout.at(cell), 23, style="area") for cell in cells])

    def _rays(self) -> Iterator[str]:
        at = self.layout.at
        seen: dict[int, list[int]] = {}
        for source, cell in self.pattern.rays:
            seen.setdefault(source, []).append(cell)
        for source, cells in seen.items():
            for end in self._ray_ends(source, cells):
                yield path("ray", through(marks.towards(at(source), at(end), 24), at(end)))
        if struck := sorted({cell for _source, cell in self.pattern.rays}):
            sample = path("ray", through((2, 12), (26, 12))), path("out", marks.cross((26, 12), 6))
            self._explain(_("ruled out"), "", *sample)
            yield path("out", "".join(marks.cross(at(cell), 9) for cell in struck))

    def _ray_ends(self, source: int, cells: list[int]) -> list[int]:
        """The farthest cell in each straight direction, and the nearest of the others."""
        layout = self.layout
        x, y = layout.square(source)
        farthest, askew = {}, []
        for cell in sorted(cells, key=lambda cell: dist(layout.square(cell), (x, y))):
            dx, dy = layout.square(cell)[0] - x, layout.square(cell)[1] - y
            if dx and dy:
                askew.append(cell)
            else:
                farthest[dx // (gcd(dx, dy) or 1), dy // (gcd(dx, dy) or 1)] = cell
        return [*farthest.values(), *askew[:1]]

    def _badge(self, cell: int, digit: int, shape: int = 0, struck: bool = False) -> str:
        layout = self.layout
        at = layout.spot(cell, digit)
        symbol = label(self.grid.puzzle.symbol(digit), at, layout.candidate_size)
        strike = marks.slash(at, layout.radius) if struck else ""
        return marks.badge(at, layout.radius, shape) + strike + symbol

    def _candidates(self) -> Iterator[str]:
        for role, candidates in self.pattern.candidates.items():
            if candidates:
                index = self._tones[role]
                self._explain(role_name(role), marks.tone(index), marks.badge(SAMPLE, 7.5, index))
                badges = (self._badge(cell, digit, index) for cell, digit in candidates)
                yield group(marks.tone(index), badges)
        for role, cells in self.pattern.cells.items():
            if cells and (initial := split_role(role)[1]):
                corners = [self.layout.at(piece[0], 0, 0) for piece in self.layout.pieces(cells)]
                flags = (marks.badge(at, 7) + sized_label(initial, at, 11) for at in corners)
                yield group(marks.tone(self._tones[role]), flags)

    def _links(self) -> Iterator[str]:
        links = self.pattern.links
        nodes = dict.fromkeys(node for link in links for node in (link.start, link.end))
        for node in nodes:
            if len(node) > 1:
                self._explain(_("group: true if any of them is"), "", _band([(8, 12), (28, 12)], 8))
                yield _band([self.layout.spot(*member) for member in node], self.layout.radius + 3)
        for link in links:
            yield self._arrow(link.start, link.end, link.strong, "link")
        in_roles = {member for role in self.pattern.candidates.values() for member in role}
        members = dict.fromkeys(member for node in nodes for member in node)
        yield group("plain hollow", (self._badge(*one) for one in members if one not in in_roles))

    def _arrow(self, start: Node, end: Node, strong: bool, style: str) -> str:
        spots = ([self.layout.spot(*member) for member in node] for node in (start, end))
        tail, tip = min(product(*spots), key=lambda pair: dist(*pair))
        if strong:
            meaning = _("strong link: if not this, then that")
        else:
            meaning = _("weak link: if this, then not that")
        self._explain(meaning, "link", marks.arrow((0, 17), (36, 17), 2, strong))
        return group(style, [marks.arrow(tail, tip, self.layout.radius + 1, strong)])

    def _branches(self) -> Iterator[str]:
        if not self.pattern.branches:
            return
        self._explain(_("supposed"), "tone0", marks.badge(SAMPLE, 8, 1))
        self._explain(_("then true"), "tone0", marks.badge(SAMPLE, 8))
        self._explain(
            _("then false"), "tone0 hollow", marks.badge(SAMPLE, 8), marks.slash(SAMPLE, 8)
        )
        for index, branch in enumerate(self.pattern.branches):
            yield group(f"branch {marks.tone(index)}", self._branch(branch))

    def _branch(self, branch: Branch) -> Iterator[str]:
        radius, spot = self.layout.radius, self.layout.spot
        if clash := self._broken_cells(branch):
            self._explain(_("contradiction"), "", path("clash", SAMPLE_AREA))
            yield path("clash", self.layout.outline(clash, 3))
        for claim, premises, _fact, _lemma in branch.inferences:
            arrows = (
                marks.arrow(spot(*premise[:2]), spot(*claim[:2]), radius + 1, claim.holds)
                for premise in premises
                if premise[:2] != claim[:2]
            )
            yield group("link", arrows)
        yield self._claim(branch.assumption, shape=1)
        for inference in branch.inferences:
            yield self._claim(inference.claim)

    def _claim(self, claim: Claim, shape: int = 0) -> str:
        badge = self._badge(claim.cell, claim.digit, shape, struck=not claim.holds)
        return group("" if claim.holds else "hollow", [badge])

    def _broken_cells(self, branch: Branch) -> Sequence[int]:
        return self._cells_of(branch.broken) or [claim.cell for claim in branch.clash]

    def _cells_of(self, fact: Fact | None) -> Sequence[int]:
        geometry = self.grid.geometry
        match fact:
            case ("house" | "house-sum", index, *_rest):
                return geometry.houses[index]
            case ("cage" | "cage-sum", index, *_rest):
                return geometry.cages[index].cells
        return ()

    def _effects(self) -> Iterator[str]:
        step, layout = self.step, self.layout
        if step.eliminations:
            self._explain(_("removed"), "removed", marks.badge(SAMPLE, 8), marks.slash(SAMPLE, 8))
            badges = (self._badge(cell, digit, struck=True) for cell, digit in step.eliminations)
            yield group("effect removed", badges)
        for cell, digit in step.placements:
            self._explain(_("placed"), "placed", path("answer", SAMPLE_AREA))
            course = layout.outline([cell], 4)
            if self._is_argued_in(cell):
                parts = [path("answer open", course), self._badge(cell, digit)]
            else:
                symbol = self.grid.puzzle.symbol(digit)
                written = sized_label(symbol, layout.at(cell), layout.digit_size, "large")
                parts = [path("answer", course), written]
            yield group("effect placed", parts)

    def _is_argued_in(self, cell: int) -> bool:
        """Whether a large digit in the cell would hide a part of the argument."""
        pattern = self.pattern
        marked: Iterable[Candidate] = (
            *self.step.eliminations,
            *(member for role in pattern.candidates.values() for member in role),
            *(member for link in pattern.links for member in link.start + link.end),
        )
        return bool(pattern.branches) or any(member.cell == cell for member in marked)


def _band(spots: list[Point], radius: float) -> str:
    return element("path", "band", d=through(*sorted(spots)), stroke_width=2 * radius)
