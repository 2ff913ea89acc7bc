"""The lz-string packing of links."""

import re

from lzstring import LZString

from sudoku_logic.model.errors import UnreadableError
from sudoku_logic.model.language import _

# Each code unpacks to at most one character more than an earlier one, so this length holds the
# work on a hostile link to some 25 million characters. A 25x25 puzzle packs into about 3,000.
MAX_PACKED = 12_000
MAX_UNPACKED = 1_000_000


def pack(text: str) -> str:
    return LZString.compressToBase64(text)


def unpack(text: str) -> str:
    """Web servers turn `+` into a space, and anything after the code is not part of it."""
    code = re.split(r"[^A-Za-z0-9+/=]", text.strip().replace(" ", "+"), maxsplit=1)[0]
    if len(code) > MAX_PACKED:
        message = _("The link is longer than the limit of {limit} characters.")
        raise UnreadableError(message.format(limit=MAX_PACKED))
    try:
        unpacked = LZString.decompressFromBase64(code)
    except (LookupError, TypeError, UnboundLocalError):  # The library's ways to fail on damage.
        unpacked = None
    if not unpacked:
        raise UnreadableError(_("The link is damaged or cut short; copy it again."))
    if len(unpacked) > MAX_UNPACKED:
        message = _("The link unpacks to more than the limit of {limit} characters.")
        raise UnreadableError(message.format(limit=MAX_UNPACKED))
    return unpacked
