"""Which digits the cells of a sum can still use: a few cells, all different, with a total."""

from sudoku_logic.model import bits
from sudoku_logic.model.limits import MAX_DIGITS
from sudoku_logic.techniques.net_graph import NetGraph

# Neither a reader nor the checker can go through more ways to fill the cells.
MOST_FILLINGS = 60_000
SLOTS = 1021


class Fillings:
    def __init__(self, graph: NetGraph) -> None:
        self.graph = graph
        self._memory: bits.Owner = []
        # The net lends its own: for each candidate 1 if it is true, -1 if false.
        self.state = bits.ints(self._memory, 0)
        self.masks = bits.words(self._memory, len(self.graph.sums_of))
        # After `sift`, for each cell of the sum: its digits, and those that some filling uses.
        self.options = bits.words(self._memory, MAX_DIGITS)
        self.usable = bits.words(self._memory, MAX_DIGITS)
        # The digits used so far decide whether the other cells can be filled, so that is kept.
        self.known = bits.words(self._memory, SLOTS)
        self.known_in = bits.words(self._memory, SLOTS)
        self.answers = bits.ints(self._memory, SLOTS)
        self.round = 0
        self.count = 0
        self.work = 0

    def known_of(self, cells: tuple[int, ...]) -> list[int]:
        """Each cell's digit if it has one, or else the candidates that it has lost."""
        graph = self.graph
        known = []
        for cell in cells:
            placed = -1
            for candidate in range(graph.first[cell], graph.first[cell + 1]):
                if self.state[candidate] > 0:
                    placed = candidate
            for candidate in range(graph.first[cell], graph.first[cell + 1]):
                if candidate == placed or (placed < 0 and self.state[candidate] < 0):
                    known.append(candidate)
        return known

    def sift(self, index: int, grounds: list[int]) -> bool:
        """Whether the sum can be made, knowing only the grounds."""
        graph = self.graph
        _fact, cells, total = graph.sums[index]
        for cell in cells:
            self.masks[cell] = graph.masks[cell]
        for candidate in grounds:
            own = bits.bit(graph.digits[candidate])
            self.masks[graph.cells[candidate]] &= own if self.state[candidate] > 0 else ~own
        for seat, cell in enumerate(cells):
            self.options[seat] = self.masks[cell]
        self.work = len(cells)
        return self._try_all(len(cells), total)

    def pare(self, index: int, grounds: list[int], candidate: int) -> list[int]:
        """Drop in turn each ground not needed to rule out the candidate (-1: the whole sum)."""
        graph = self.graph
        seat = graph.sums[index][1].index(graph.cells[candidate]) if candidate >= 0 else 0
        for ground in tuple(grounds):
            rest = [other for other in grounds if other != ground]
            if not self.sift(index, rest) or (
                candidate >= 0 and not bits.has(self.usable[seat], graph.digits[candidate])
            ):
                grounds = rest
        return grounds

    def _try_all(self, count: int, total: int) -> bool:
        """Where there is too much to try, every digit counts as usable."""
        ways = 1
        for index in range(count):
            if ways <= MOST_FILLINGS:
                ways *= bits.count(self.options[index])
        if ways > MOST_FILLINGS:
            bits.copy_words(self.usable, 0, self.options, 0, count)
            return True
        bits.clear_words(self.usable, 0, count)
        self.count = count
        self.round += 1
        return self._fill(0, 0, total)

    def _fill(self, index: int, used: int, rest: int) -> bool:
        digits = self.options[index] & ~used
        if index == self.count - 1:
            if not (0 < rest < 64 and bits.has(digits, rest)):
                return False
            self.usable[index] |= bits.bit(rest)
            return True
        slot = used % SLOTS
        if self.known_in[slot] == self.round and self.known[slot] == used:
            return self.answers[slot] != 0
        self.work += 1
        possible = False
        while digits and bits.lowest(digits) < rest:
            digit = bits.lowest(digits)
            digits &= digits - 1
            if self._fill(index + 1, used | bits.bit(digit), rest - digit):
                self.usable[index] |= bits.bit(digit)
                possible = True
        self.known_in[slot] = self.round
        self.known[slot] = used
        self.answers[slot] = possible
        return possible
