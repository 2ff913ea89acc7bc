"""A document as text for a terminal, a pipe or a file."""

import io
import shutil
from collections.abc import Iterable, Iterator

from rich.console import Console
from rich.text import Text
from rich.theme import Theme

from sudoku_logic.render.document import Block, Drawing, Heading, Item, Paragraph, Screen
from sudoku_logic.render.safe import plain

# Colour only ever repeats what a sign in the text says too.
THEME = Theme(
    {
        "title": "bold",
        "given": "bold",
        "entered": "blue",
        "wall": "dim",
        "marks": "none",
        "pattern": "bold cyan",
        "eliminated": "bold red",
        "placed": "bold green",
        "notation": "cyan",
    }
)
INDENT = 5


def this_terminal() -> Screen:
    console = Console()
    width = min(max(shutil.get_terminal_size().columns, 40), 100)
    return Screen(width, console.color_system is not None and not console.no_color)


def terminal_text(blocks: Iterable[Block], screen: Screen) -> str:
    page = io.StringIO()
    console = Console(
        file=page,
        width=screen.width,
        theme=THEME,
        force_terminal=screen.colour,
        force_jupyter=False,
        color_system="standard" if screen.colour else None,
    )
    lines: list[Text] = []
    was_compact = False
    for block in blocks:
        is_compact = isinstance(block, Item) and block.is_compact
        if lines and not (is_compact and was_compact):
            lines.append(Text())
        lines += _lines(console, block)
        was_compact = is_compact
    for line in lines:
        line.rstrip()
    if not screen.colour:
        return "".join(f"{line.plain}\n" for line in lines)
    console.print(Text("\n").join(lines), soft_wrap=True)
    return page.getvalue()


def _lines(console: Console, block: Block) -> Iterator[Text]:
    match block:
        case Heading(text):
            yield from _wrapped(console, Text(plain(text), "title"))
        case Paragraph(text):
            yield from _wrapped(console, Text(plain(text)))
        case Drawing(lines):
            yield from (Text.assemble(*line) for line in lines)
        case Item():
            yield from _item(console, block)


def _item(console: Console, item: Item) -> Iterator[Text]:
    label = ("- " if item.number is None else f"{item.number}. ").rjust(INDENT)
    title = (plain(item.title), "title")
    if item.is_compact:
        sentences = [f": {plain(line.text)}" for line in item.lines]
        yield from _wrapped(console, Text.assemble(title, *sentences), label, INDENT)
        return
    yield from _wrapped(console, Text.assemble(title), label, INDENT)
    for line in item.lines:
        margin = min(INDENT + 2 * line.depth, console.width // 2)
        text = Text(plain(line.text), "notation" if line.notation else "")
        yield from _wrapped(console, text, " " * margin, margin + (4 if line.depth else 0))
    if item.drawing:
        yield Text()
        yield from _lines(console, item.drawing)


def _wrapped(console: Console, text: Text, first: str = "", margin: int = 0) -> Iterator[Text]:
    for index, line in enumerate(text.wrap(console, console.width - max(margin, len(first)))):
        yield Text.assemble(" " * margin if index else first, line)
