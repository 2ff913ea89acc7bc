"""The data that every other package works on: geometry, puzzle, grid, step and trace."""
