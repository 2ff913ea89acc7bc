from sudoku_logic.model cimport bits

cdef int* starts(list owner, lists) except NULL
cdef int* joined(list owner, lists) except NULL
