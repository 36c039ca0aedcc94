"""Answer a form in words: `Flee`, `cover, within 9`, `Plasma Rifle = 1` or `ok`."""

from contextlib import suppress

from bot.engine.table.fields import Choice, Field, Several, Text, Values
from bot.engine.table.forms import Question
from bot.errors import RefereeError
from bot.wording import folded, listed, quoted

_ACCEPTING = ("", "ok", "default")


def read_answer(question: Question, draft: Values, text: str) -> Values:
    """The draft, with what the text changes."""
    values = dict(draft)
    if folded(text) in (*_ACCEPTING, folded(question.submit or "")):
        return values
    if len(question.fields) == 1 and "=" not in text:
        return {question.fields[0].key: question.fields[0].parse(text.strip())}
    line = next((each for each in question.fields if isinstance(each, Text)), None)
    if line and "=" not in text and any(map(str.isalpha, text)) and any(map(str.isdigit, text)):
        with suppress(RefereeError):
            return values | _bare_answer(question, text)
        return values | {line.key: line.parse(text)}
    latest = None
    for part in text.split(","):
        name, equals, given = (piece.strip() for piece in part.partition("="))
        if equals:
            latest = _field_called(question, name)
            values[latest.key] = latest.parse(given)
        elif isinstance(latest, Several):
            values[latest.key] = latest.parse(",".join([*values[latest.key], name]))
        else:
            bare = _bare_answer(question, name)
            latest = next(field for field in question.fields if field.key in bare)
            values |= bare
    return values


def _field_called(question: Question, name: str) -> Field:
    wanted = folded(name)
    exact = [each for each in question.fields if wanted in (folded(each.key), folded(each.label))]
    partial = [each for each in question.fields if wanted in folded(each.label)]
    found = exact or partial
    if len(found) != 1:
        labels = listed((quoted(field.label) for field in found or question.fields), "or")
        raise RefereeError(f"Which part of the question is {quoted(name)}? Write {labels}.")
    return found[0]


def _bare_answer(question: Question, word: str) -> Values:
    for field in question.fields:
        if value := field.hinted(word):
            return {field.key: value}
    fitting: Values = {}
    for field in question.fields:
        try:
            if isinstance(field, Choice):
                fitting[field.key] = field.parse(word)
        except RefereeError:
            continue
    if not fitting:
        lists = (field for field in question.fields if isinstance(field, Several))
        fitting = {
            field.key: field.parse(word)
            for field in lists
            if any(option.is_called(word) for option in field.options)
        }
    if len(fitting) != 1:
        example = f"{question.fields[0].label} = …"
        raise RefereeError(
            f"I can't tell what {quoted(word)} answers. Name the part, like “{example}”, "
            "or answer “ok” to accept what is shown."
        )
    return fitting
