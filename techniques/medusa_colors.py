"""The search behind 3D Medusa: color each cluster of strong links, and see what the colors do."""

from collections.abc import Iterator
from typing import NamedTuple

from sudoku_logic.model import bits
from sudoku_logic.model.step import Candidate, Link
from sudoku_logic.techniques.int_list import IntList
from sudoku_logic.techniques.link_graph import LinkGraph

# A smaller cluster is a single link or two, which simpler techniques cover.
SMALLEST = 4


class Cluster(NamedTuple):
    # Each link leads from a candidate that is already colored to a new one.
    links: tuple[Link, ...]
    # The color, 0 for that of the first candidate, that cannot be true; or None.
    failing: int | None
    # What both colors rule out, or else the cell that the failing color would empty, or the
    # candidate of its own that it would rule out.
    evidence: tuple[Candidate, ...]


class Colors:
    """The cluster that starts at node `n` has the colors `2n + 2` and `2n + 3`."""

    def __init__(self, graph: LinkGraph) -> None:
        self.graph = graph
        self._memory: bits.Owner = []
        self.colors = bits.ints(self._memory, self.graph.node_count)
        self.arrow_to = bits.ints(self._memory, self.graph.node_count)
        # For each candidate, two entries: the latest even and odd color to rule it out.
        self.ruled_out = bits.ints(self._memory, 2 * self.graph.candidate_count)
        self.nodes = IntList(self.graph.node_count)
        self.trapped = IntList(16)

    def clusters(self) -> Iterator[Cluster]:
        """Those that settle something."""
        for root in range(self.graph.node_count):
            if not self.colors[root]:
                color = 2 * root + 2
                if self._paint(root, color) and self.nodes.length >= SMALLEST:
                    cluster = self._judge(color)
                    if cluster is not None:
                        yield cluster

    def _paint(self, root: int, color: int) -> bool:
        """Color the root's cluster; False if it has one digit only."""
        graph = self.graph
        self.nodes.length = 0
        self.nodes.push(root)
        self.colors[root] = color
        mixed = False
        done = 0
        while done < self.nodes.length:
            node = self.nodes.items[done]
            done += 1
            for at in range(graph.arrow_start[node], graph.arrow_start[node + 1]):
                arrow = graph.arrows[at]
                other = graph.ends.items[arrow]
                if not self.colors[other]:
                    self.colors[other] = self.colors[node] ^ 1
                    self.arrow_to[other] = arrow
                    self.nodes.push(other)
                    mixed = mixed or graph.link_houses.items[arrow >> 1] < 0
        return mixed

    def _judge(self, color: int) -> Cluster | None:
        graph = self.graph
        self.trapped.length = 0
        for index in range(self.nodes.length):
            node = self.nodes.items[index]
            own = self.colors[node]
            for at in range(graph.kill_start.items[node], graph.kill_start.items[node + 1]):
                entry = 2 * graph.kills.items[at] + (own & 1)
                if self.ruled_out[entry] != own and self.ruled_out[entry ^ 1] == own ^ 1:
                    self.trapped.push(entry >> 1)
                self.ruled_out[entry] = own
        first = self._failure(color)
        second = self._failure(color + 1)
        if first and second:
            # The position has no solution, and neither color is the true one.
            return None
        if first or second:
            return self._cluster(0 if first else 1, first or second)
        if self.trapped.length:
            return self._cluster(None, self.trapped.as_tuple())
        return None

    def _failure(self, color: int) -> tuple[int, ...]:
        """A candidate of the color that it rules out, or all those of a cell that it empties."""
        graph = self.graph
        for index in range(self.nodes.length):
            node = self.nodes.items[index]
            if self.colors[node] == color and self._rules_out(color, graph.leader(node)):
                return (graph.leader(node),)
        for index in range(self.nodes.length):
            node = self.nodes.items[index]
            if self.colors[node] == color:
                for at in range(graph.kill_start.items[node], graph.kill_start.items[node + 1]):
                    cell = graph.cells[graph.kills.items[at]]
                    if self._empties(color, cell):
                        return tuple(range(graph.first[cell], graph.first[cell + 1]))
        return ()

    def _rules_out(self, color: int, number: int) -> bool:
        return self.ruled_out[2 * number + (color & 1)] == color

    def _empties(self, color: int, cell: int) -> bool:
        for number in range(self.graph.first[cell], self.graph.first[cell + 1]):
            if not self._rules_out(color, number):
                return False
        return True

    def _cluster(self, failing: int | None, evidence: tuple[int, ...]) -> Cluster:
        nodes = self.nodes.as_tuple()[1:]
        links = tuple([self.graph.strong_link(self.arrow_to[node]) for node in nodes])
        return Cluster(links, failing, self.graph.candidates(evidence))
