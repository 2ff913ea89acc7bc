"""`sudoku-logic verify`."""

import sys
from typing import Any

import click

from sudoku_logic.cli import options
from sudoku_logic.cli.inputs import Inputs, Missing
from sudoku_logic.cli.output import destination, encode, warn
from sudoku_logic.formats.json_text import parsed
from sudoku_logic.formats.options import ReadOptions
from sudoku_logic.formats.source import ERROR, Source
from sudoku_logic.model.errors import UnreadableError
from sudoku_logic.model.language import _, ngettext
from sudoku_logic.proof.checker import Verdict, verify
from sudoku_logic.render.safe import plain


@click.command("verify", short_help="Check the proofs in the JSON output of solve.")
@click.argument("files", metavar="[FILE]...", nargs=-1, type=click.Path(readable=False))
@options.output_option
@options.language_option
def command(files: tuple[str, ...], output: str | None) -> None:
    """Check the proofs that `solve --explain --format json` wrote, one record a line.

    The checker knows no technique and shares no code with the solver. Without a FILE, or with -,
    it reads standard input. The exit status is 0 if every proof holds.

    \b
    Example:
      sudoku-logic solve --explain --format json puzzles/classic.txt | sudoku-logic verify
    """
    records = read = valid = 0
    with destination(output) as stream:
        for source in Inputs(files or ("-",), ReadOptions()).sources():
            records += 1
            try:
                verdict = verify(_record(source))
            except UnreadableError as error:
                warn(str(error))
                continue
            read += 1
            valid += verdict.valid
            stream.write(encode(plain(f"{source.where}: {_summary(verdict)}") + "\n"))
            stream.flush()
        if read and records > 1:
            total = _("Verified: {valid} of {records}.").format(valid=valid, records=records)
            stream.write(encode(f"{total}\n"))
    if not records:
        warn(_("There is no record to check."))
    sys.exit(2 if not read else int(valid < records))


def _record(source: Source | Missing) -> dict[str, Any]:
    if isinstance(source, Missing):
        raise UnreadableError(source.message)
    if source.format == "json_text":
        try:
            return parsed(source.text)
        except UnreadableError as error:
            raise UnreadableError(f"{source.where}: {error}") from None
    cause = _("This is not the output of `solve --explain --format json`.")
    raise UnreadableError(f"{source.where}: {source.text if source.format == ERROR else cause}")


def _summary(verdict: Verdict) -> str:
    if not verdict.valid:
        return _("NOT VERIFIED: {problem}.").format(problem=verdict.problem)
    proved, assuming, unproved = verdict.proved, verdict.assume_uniqueness, verdict.unproved
    sentences = [
        ngettext("{count} step is proved.", "{count} steps are proved.", proved).format(
            count=proved
        )
    ]
    if assuming:
        template = ngettext(
            "{count} of them assumes that the puzzle has one solution.",
            "{count} of them assume that the puzzle has one solution.",
            assuming,
        )
        sentences.append(template.format(count=assuming))
    if unproved:
        template = ngettext(
            "{count} step is unproved (backtracking).",
            "{count} steps are unproved (backtracking).",
            unproved,
        )
        sentences.append(template.format(count=unproved))
    if verdict.from_position:
        sentences.append(_("The trace starts from a player's position, which is taken on trust."))
    if verdict.solved:
        sentences.append(_("The finished grid obeys every rule."))
    else:
        sentences.append(_("The trace stops before the grid is full."))
    return " ".join(sentences)
