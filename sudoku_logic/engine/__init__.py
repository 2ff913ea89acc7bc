"""Chooses among the techniques, and searches when logic is not what is asked for."""
