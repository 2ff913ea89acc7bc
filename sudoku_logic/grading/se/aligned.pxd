cimport cython

from sudoku_logic.grading.se.rungs cimport Shared
from sudoku_logic.model cimport bits
from sudoku_logic.model.bits cimport word
from sudoku_logic.model.grid cimport Grid
from sudoku_logic.model.tables cimport Tables

cdef int EMPTY, SMALL, SECOND, THIRD, BOARDS

cdef class AlignedPairs(Shared):
    cpdef int search(self, Grid grid) except -1

cdef bint _may_lose_digit(Grid grid, int cell, int* peers, int count) noexcept
cdef word _digits_left(Grid grid, int cell, word digit, int other, int* peers, int count) noexcept

cdef class AlignedTriples(Shared):
    cdef list _memory
    cdef Tables tables
    cdef word* masks
    cdef word* boards
    cdef int* excluders
    cdef int count

    cpdef int search(self, Grid grid) except -1
    cdef inline bint _starts_base(self, int first) noexcept
    cdef inline int _next(self, int board, int after) noexcept
    cdef inline void _list_excluders(self, int first, int second, int third) noexcept
    @cython.locals(once=word, twice=word)
    cdef inline void _mark_onlookers(self, int board) noexcept
    @cython.locals(used=bint, seen=word, twos=word, threes=word)
    cdef inline bint _excludes(self, int first, int second, int third) noexcept
    @cython.locals(needed=word)
    cdef inline word _spared(self, word taken) noexcept
