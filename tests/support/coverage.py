"""The headline figure of `pack coverage`."""

import re

from bot.packs.model import Pin
from tests.support.packs import pinned


def share_applied(coverage, table, pack):
    sheet = coverage(table, Pin.read(pinned(pack)))
    return float(re.search(r"Applied: ([\d.]+)%", "\n".join([sheet.title, *sheet.lines]))[1])
