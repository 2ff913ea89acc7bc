"""Runs the command: in this process where that will do, and as a process where it matters."""

import json
import subprocess
import sys

from click.testing import CliRunner

from sudoku_logic.cli.main import cli

COMMAND = [sys.executable, "-m", "sudoku_logic"]


def run(*arguments, input=None, env=None):
    english = {"LANGUAGE": "en", **(env or {})}
    return CliRunner().invoke(cli, list(map(str, arguments)), input, english, False)


def records(*arguments, input=None):
    result = run(*arguments, "--format", "json", input=input)
    return [json.loads(line) for line in result.stdout.splitlines()]


def start(*arguments, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([*COMMAND, *map(str, arguments)], **pipes | options)
