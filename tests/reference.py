"""The public reference data, found through the setting SUDOKU_LOGIC_DATA."""

import os
from pathlib import Path

import pytest


def reference(name):
    """The path of a reference file; without the data, the test is skipped."""
    folder = os.environ.get("SUDOKU_LOGIC_DATA")
    if not folder or not (Path(folder) / name).exists():
        pytest.skip(f"{name} is not in the folder that SUDOKU_LOGIC_DATA names")
    return Path(folder) / name


def reference_grids(name, count=None):
    return [line[:81] for line in reference(name).read_text().splitlines()[:count]]
