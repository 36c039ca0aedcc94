"""The pop-up forms into which players type dice, or paste an army list."""

import discord

from bot.commands.drawing import ID_PREFIX
from bot.service.armies.pastes import FORM_LENGTH
from bot.service.core.presses import (
    PasteList,
    PasteRest,
    Press,
    TypeCards,
    TypeIn,
    TypeLine,
    TypeStats,
)
from bot.wording import counted


def form_for(press: Press) -> discord.ui.Modal | None:
    """A form has to be the first answer to an interaction, so it is built from the press alone."""
    if isinstance(press, PasteList):
        example = "What your list builder exports, a forum post, or a typed list"
        return _form(press, "Your army list", "Paste or type it", example, is_long=True)
    if isinstance(press, PasteRest):
        advice = "Start with the last line that I got"
        return _form(press, "The rest of your list", "Paste the rest", advice, is_long=True)
    if isinstance(press, TypeCards):
        example = "Scout | Solo | 4 pts | SPD 7 MAT 6 DEF 14 ARM 12 | 5 boxes\nMelee: Knife | POW 8"
        return _form(press, "Cards for the library", "Type or paste them", example, is_long=True)
    if isinstance(press, TypeStats):
        example = "Bulwark MAT 7 POW 16 DEF 12 ARM 18 boxes 30\nScout RAT 6 RNG 12 POW 10"
        return _form(press, "Missing stats", "A line for each model", example, is_long=True)
    if isinstance(press, TypeLine):
        return _form(press, "Its card", "Any of its stats", "MAT 7 POW 12 DEF 12 ARM 18 boxes 30")
    if isinstance(press, TypeIn) and press.dice:
        label = f"The faces of {counted(press.dice, 'die', 'dice')}"
        return _form(press, "Your dice", label, "4 4 1 6, or 4416, or 6x3 5x2 for three 6s, two 5s")
    if isinstance(press, TypeIn):
        return _form(press, "Your answer", "A number, or names with commas between", "")
    return None


def typed_texts(data: object) -> list[str]:
    """The text of each input in a submitted form, however Discord has nested it."""
    if isinstance(data, list):
        return [text for item in data for text in typed_texts(item)]
    if not isinstance(data, dict):
        return []
    if "value" in data:
        return [str(data["value"])]
    return typed_texts(data.get("components") or data.get("component"))


def _form(
    press: Press, title: str, label: str, example: str, is_long: bool = False
) -> discord.ui.Modal:
    form = discord.ui.Modal(title=title, custom_id=ID_PREFIX + press.encode())
    text: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="text",
        style=discord.TextStyle.paragraph if is_long else discord.TextStyle.short,
        placeholder=example or None,
        max_length=FORM_LENGTH,
    )
    form.add_item(discord.ui.Label(text=label, component=text))
    # Its answer is read from its id, like a button's.
    form.stop()
    return form
