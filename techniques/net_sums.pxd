cimport cython

from sudoku_logic.model cimport bits
from sudoku_logic.model.bits cimport word
from sudoku_logic.techniques.net_graph cimport NetGraph

cdef int MOST_FILLINGS, SLOTS

@cython.final
cdef class Fillings:
    cdef list _memory
    cdef NetGraph graph
    cdef int* state
    cdef word* masks
    cdef word* options
    cdef word* usable
    cdef word* known
    cdef word* known_in
    cdef int* answers
    cdef word round
    cdef int count
    cdef long long work

    @cython.locals(cell=int)
    cdef list known_of(self, tuple cells)
    @cython.locals(cells=tuple, cell=int, seat=int, candidate=int)
    cdef bint sift(self, int index, list grounds) except -1
    @cython.locals(seat=int)
    cdef list pare(self, int index, list grounds, int candidate)
    cdef bint _try_all(self, int count, int total) noexcept
    @cython.locals(possible=bint)
    cdef bint _fill(self, int index, word used, int rest) noexcept
