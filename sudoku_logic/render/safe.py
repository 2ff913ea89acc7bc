"""Users' text, made harmless for where it is going."""

import re

FORMULA_STARTS = ("=", "+", "-", "@")


def plain(text: str) -> str:
    """One line without control characters, which a terminal would obey."""
    if text.isprintable():
        return text
    return "".join(
        sign if sign.isprintable() else " " if sign.isspace() else "\ufffd" for sign in text
    )


def spreadsheet_text(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from reading a formula."""
    text = plain(text)
    return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) else text


def markdown_text(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>&#|~$])", r"\\\1", plain(text))
