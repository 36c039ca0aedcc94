"""A panel as wide as an embed on a phone. Lengths are in the phone's points.

It has a background of its own, so it reads the same in dark and light themes.
"""

import io
from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.views.painting.lettering import font, legible

WIDTH, MARGIN = 320, 12
LEFT, RIGHT = MARGIN, WIDTH - MARGIN
TEXT, SMALL = 14, 12

PANEL, TRACK, RULE = "#1e2128", "#343945", "#596070"
INK, FAINT = "#f4f5f7", "#b8bec9"
RED, BLUE, GOLD, GREEN = "#ff7a7a", "#6cb8ff", "#f5c04e", "#7fd8a0"

_PIXELS_TO_A_POINT = 3
# Pillow draws jagged shapes, so they are drawn larger and then reduced.
_OVERSAMPLING = 2
_SCALE = _PIXELS_TO_A_POINT * _OVERSAMPLING
_LONGEST_TEXT = 100

Point = tuple[float, float]


class Canvas:
    def __init__(self, height: float) -> None:
        self._image = Image.new("RGB", (WIDTH * _SCALE, round(height) * _SCALE), PANEL)
        self._draw = ImageDraw.Draw(self._image)

    def text(
        self,
        at: Point,
        text: str,
        colour: str = INK,
        size: float = TEXT,
        anchor: str = "lm",
        room: float = RIGHT - LEFT,
    ) -> None:
        """`anchor` is Pillow's: `lm` puts the left of the text's middle at the point."""
        shown = legible(text[:_LONGEST_TEXT])
        while len(shown) > 1 and width_of(shown, size) > room:
            shown = shown[:-2].rstrip() + "…"
        self._draw.text(_scaled(at), shown, colour, font(round(size * _SCALE)), anchor)

    def box(self, corner: Point, width: float, height: float, colour: str) -> None:
        x, y = corner
        corners = (_scaled(corner), _scaled((x + width, y + height)))
        self._draw.rounded_rectangle(corners, min(3, width / 4) * _SCALE, colour)

    def disc(self, centre: Point, radius: float, colour: str) -> None:
        self._draw.circle(_scaled(centre), radius * _SCALE, colour)

    def square(self, centre: Point, radius: float, colour: str) -> None:
        x, y = centre
        self.box((x - radius, y - radius), 2 * radius, 2 * radius, colour)

    def line(self, points: Sequence[Point], colour: str, width: float = 1) -> None:
        self._draw.line(list(map(_scaled, points)), colour, round(width * _SCALE), joint="curve")

    def png(self) -> bytes:
        file = io.BytesIO()
        self._image.reduce(_OVERSAMPLING).save(file, "PNG", compress_level=3)
        return file.getvalue()


def width_of(text: str, size: float = TEXT) -> float:
    return font(round(size * _SCALE)).getlength(text[:_LONGEST_TEXT]) / _SCALE


def _scaled(point: Point) -> Point:
    return point[0] * _SCALE, point[1] * _SCALE
