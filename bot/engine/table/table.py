"""The table at which rules are resolved: it rolls, asks and writes the ruling.

Rules are plain functions that read from top to bottom. When one asks something that nobody has
answered yet, `Paused` unwinds it. It is later run again from the start with the answer on the
tape, so it must do the same thing each time, given the same state, dice and answers.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from bot.engine.queries.answerers import Battlefield, Known
from bot.engine.queries.changes import TableChange
from bot.engine.sides import Side
from bot.engine.table.amending import Amendable, Earlier, Leftovers
from bot.engine.table.decisions import CommonDecision
from bot.engine.table.dice import Dice, DiceExpression
from bot.engine.table.fields import Choice, Faces, Values
from bot.engine.table.forms import Answer, Question
from bot.engine.table.measuring import TapedBattlefield, measured_value
from bot.engine.table.prefill import Prefill
from bot.engine.table.relevance import Facts, survey
from bot.engine.table.rulings import Factor, Line, Reason, Role, Ruling
from bot.engine.table.tape import Answered, Rolled, Tape, TapeMismatch, roll_key
from bot.errors import RefereeError
from bot.wording import counted

MAX_DICE_PER_ORDER = 3000
MAX_STEPS_PER_ORDER = 1000
KEEP_AND_GO_ON = "Keep and go on"
"""The button of a form whose answers go to `Table.supply`."""


Surveys = Mapping[tuple[int, int], Sequence[Choice]]
"""What a run's surveys found, by their number and their place on the tape, for its replay."""


class Paused(Exception):
    """The order waits for these questions. Several are sealed until all are answered."""

    def __init__(self, key: str, questions: list[Question], settled: dict[Side, Values]) -> None:
        super().__init__(key)
        self.key = key
        self.questions = questions
        self.settled = settled


class OverBudget(RefereeError):
    def __init__(self, limit: str) -> None:
        super().__init__(
            f"This order needs more than {limit}, so it was stopped. Roll it by hand and use "
            "/adjust, or ask a moderator to look at the pack."
        )


class Table:
    def __init__(
        self,
        dice: Dice,
        tape: Tape | None = None,
        prefill: Prefill | None = None,
        battlefield: Battlefield | None = None,
        *,
        manual_dice: bool = False,
        is_loose: bool = False,
        surveys: Surveys | None = None,
        earlier: Earlier | None = None,
    ) -> None:
        self.ruling = Ruling()
        self.tape = tape or Tape()
        self.prefill = prefill or Prefill()
        self.is_loose = is_loose
        """With loose tracking, an order out of turn means that the game has moved on."""
        self.battlefield: Battlefield | None = battlefield and TapedBattlefield(
            battlefield, self.tape
        )
        self.surveys = dict(surveys or {})
        self._surveyed = 0
        self.changes: list[TableChange] = []
        """What the order has moved and removed."""
        self.overrides: dict[object, Callable[..., Any]] = {}
        """For rules that are `replaceable`. A table with dice has none."""
        self.unchecked: set[Side] = set()
        """The sides whose word this order has taken, for a number set by hand or for the score."""
        self.supplied: dict[Side, dict[str, str]] = {}
        """Library cards, as JSON by key, from the form that has just been answered."""
        self.left_to_players: dict[tuple[str, str], None] = {}
        """Each unit's name with each rule of its that the pack lacks."""
        self.amendables: list[Amendable] = []
        self.rolls: list[tuple[str, Rolled]] = []
        """Each with its label, for an amendment to use again."""
        self._harmed: Counter[str] = Counter()
        self._amendments = earlier.amendments if earlier else {}
        self._leftovers = earlier and Leftovers(earlier.rolls, earlier.answers)
        self._dice = dice
        self._manual_dice = manual_dice
        self._typed_ahead: dict[str, list[list[int]]] = {}
        self._dice_used = 0
        self._steps = 0

    def announce(self, title: str) -> None:
        """Title the ruling, or head a new part of one that has its title."""
        if self.ruling.title:
            self.heading(title)
        else:
            self.ruling.title = title

    def result(self, text: str) -> None:
        self.ruling.results.append(text)

    def heading(self, text: str) -> None:
        self.ruling.add(text, Role.HEADING)

    def say(self, text: str) -> None:
        self.ruling.add(text)

    def remind(self, text: str) -> None:
        self._say_once(Line(text=text, role=Role.REMINDER))

    def warn(self, text: str) -> None:
        self._say_once(Line(text=text, role=Role.WARNING))

    def note_by_hand(self, side: Side, text: str) -> None:
        """Show a number that a player has changed, and mark the ruling as corrected."""
        self.warn(text)
        self.ruling.is_correction = True
        self.unchecked.add(side)

    def leave_to_players(self, holder: str, rules: Sequence[str]) -> None:
        """Name a unit's rules that the pack lacks, once in a ruling."""
        if fresh := [each for each in rules if (holder, each) not in self.left_to_players]:
            self.remind(f"Apply by hand for {holder}: {', '.join(fresh)}")
            self.left_to_players |= {(holder, each): None for each in fresh}

    def harm(self, owner: Side, subject: str, rolled: int, *, is_in_doubt: bool) -> int:
        """The wounds or damage to take: as rolled, or as amended. `subject` is `Wounds on Orcs`."""
        self._harmed[subject] += 1
        if (times := self._harmed[subject]) > 1:
            subject = f"{subject} ({times})"
        amendment = self._amendments.get(subject)
        taken = amendment.amount if amendment else rolled
        if amendment and taken != rolled:
            change = f"changed by hand from {rolled} to {taken} by {amendment.by.label}"
            self.note_by_hand(amendment.by, f"{subject} {change}.")
        position = self.tape.position
        self.amendables.append(Amendable(subject, owner, rolled, taken, is_in_doubt, position))
        return taken

    def note_supplied(self, question: Question, answer: Answer, subject: str) -> None:
        """Show the stats that a player has given for a card, as they rest on their word alone."""
        shown = ((each.label, each.show(answer.values[each.key])) for each in question.fields)
        fields = (text if name.lower() in text else f"{name} {text}" for name, text in shown)
        self.note_typed(question.side, subject, ", ".join(fields))

    def note_typed(self, side: Side, subject: str, stats: str) -> None:
        self.say(f"{subject}, as {side.label} gave it: {stats}")
        self.unchecked.add(side)

    def explain(self, subject: str, factors: Iterable[Factor]) -> None:
        reason = Reason(subject=subject, factors=list(factors))
        # Few have the same subject, and that is much quicker to compare.
        if reason not in [each for each in self.ruling.reasons if each.subject == subject]:
            self.ruling.reasons.append(reason)

    def roll(self, side: Side, number: int, label: str, need: int | None = None) -> Line:
        """Roll six-sided dice into the ruling. The caller may add the line's `outcome`."""
        line = Line(text=label, need=need)
        if number > 0:
            rolled = self._rolled(side, number, line)
            line.faces, line.first_die = list(rolled.faces), rolled.first_die
            line.kept = rolled.kept
            self.rolls.append((label, rolled))
            self.ruling.lines.append(line)
        return line

    def total(self, side: Side, dice: DiceExpression, label: str) -> int:
        """Roll and add D6s or D3s. A D3 is half a D6, rounded up."""
        line = self.roll(side, dice.count, f"{label} ({dice})")
        scores = line.faces if dice.sides == 6 else [(face + 1) // 2 for face in line.faces]
        total = max(0, sum(scores) + dice.bonus)
        line.outcome = str(total)
        return total

    def roll_off(self, label: str) -> Side:
        while True:
            rolls = {side: self.roll(side, 1, f"{label}, {side.label}") for side in Side}
            if rolls[Side.RED].faces != rolls[Side.BLUE].faces:
                winner = max(Side, key=lambda side: rolls[side].faces)
                rolls[winner].outcome = "wins"
                return winner

    def ask_for_dice_together(self, side: Side, rolls: Mapping[str, int], detail: str) -> None:
        """With manual dice, one form serves the next rolls: so many dice for each label."""
        if self._leftovers or not self._manual_dice:
            return
        number = sum(rolls.values())
        field = Faces(key="dice", label=detail, count=number)
        title = f"Roll {counted(number, 'die', 'dice')}, one at a time"
        typed = self.ask(
            Question(side=side, title=title, fields=(field,), decision=CommonDecision.DICE)
        ).several("dice")
        # A die that is left to the bot has no face.
        dice = [[int(face)] for face in typed] or [[] for _ in range(number)]
        for label, count in rolls.items():
            self._typed_ahead[label], dice = dice[:count], dice[count:]

    def survey(self, plan: Callable[[Facts], object]) -> list[Choice]:
        """The facts that change this plan, and so are worth asking."""
        self._surveyed += 1
        key = self._surveyed, self.tape.position
        if key in self.surveys:
            return list(self.surveys[key])
        facts = survey(plan)
        # One that has asked about an aura must read that answer from the tape again.
        if key == (self._surveyed, self.tape.position):
            self.surveys[key] = tuple(facts)
        return facts

    @property
    def known(self) -> Known:
        """What the order's `with` and any battlefield say, with no player asked."""
        return Known(self.prefill.said, self.battlefield)

    def record(self, change: TableChange) -> None:
        """Rules call their battle's `emit`, which calls this."""
        self.changes.append(change)
        if self.battlefield:
            self.battlefield.carry_out(change)

    def ask(self, question: Question) -> Answer:
        return self.ask_sealed([question])[question.side]

    def ask_once(self, key: str, question: Question) -> Answer:
        """Ask for facts that hold all game. The answer outlasts an order that is cancelled."""
        fields = (
            each.model_copy(update={"once": f"{key}: {each.key}"}) for each in question.fields
        )
        return self.ask(question.model_copy(update={"fields": tuple(fields)}))

    def supply(self, side: Side, cards: Mapping[str, str]) -> None:
        """Offer what a form was given for later games. Call it straight after asking."""
        if self.tape.is_at_newest_answer:
            self.supplied.setdefault(side, {}).update(cards)

    def ask_sealed(self, questions: Sequence[Question]) -> dict[Side, Answer]:
        """Ask each side at once. Neither learns the other's answer before giving its own."""
        measured = {each.side: self._measure(each) for each in questions}
        left = (each.without(measured[each.side]) for each in questions)
        asked = [question for question in left if question.fields]
        values = self._answers(asked, measured) if asked else {}
        return {
            each.side: Answer(values=measured[each.side] | values.get(each.side, {}))
            for each in questions
        }

    def count_step(self) -> None:
        """Count one effect against the order's budget, so that no pack can loop for ever."""
        self._steps += 1
        if self._steps > MAX_STEPS_PER_ORDER:
            raise OverBudget(f"{MAX_STEPS_PER_ORDER:,} steps")

    def _say_once(self, line: Line) -> None:
        if line not in [each for each in self.ruling.lines if each.text == line.text]:
            self.ruling.lines.append(line)

    def _measure(self, question: Question) -> Values:
        if self.battlefield is None:
            return {}
        fields = (
            each for each in question.fields if not self.prefill.is_settled(question.side, each)
        )
        values = {each.key: measured_value(self.battlefield, each) for each in fields}
        return {key: value for key, value in values.items() if value is not None}

    def _answers(
        self, questions: list[Question], measured: Mapping[Side, Values]
    ) -> dict[Side, Values]:
        values = self._recorded_or_settled(questions, measured)
        for question in questions:
            self.prefill.remember(question, values[question.side])
            if question.decides_score:
                self.unchecked.add(question.side)
        return values

    def _recorded_or_settled(
        self, questions: list[Question], measured: Mapping[Side, Values]
    ) -> dict[Side, Values]:
        key = "; ".join(
            f"{question.side}: {', '.join(field.key for field in question.fields)}"
            for question in questions
        )
        again = self._answered_earlier(key, questions)
        if recorded := self.tape.replay(Answered, key):
            _check_recorded(questions, recorded)
            return recorded.answers
        if again:
            self.tape.record(again)
            return again.answers
        settled, waiting = {}, []
        for question in questions:
            prefilled, is_settled = self.prefill.prefilled(question, bool(measured[question.side]))
            if is_settled:
                settled[question.side] = prefilled.defaults()
            else:
                waiting.append(prefilled)
        if waiting:
            raise Paused(key, waiting, settled)
        self.tape.record(Answered(key=key, answers=settled))
        return settled

    def _rolled(self, side: Side, number: int, line: Line) -> Rolled:
        self._dice_used += number
        if self._dice_used > MAX_DICE_PER_ORDER:
            raise OverBudget(f"{MAX_DICE_PER_ORDER:,} dice")
        earlier = self._leftovers.roll_for(line.text) if self._leftovers else None
        kept = earlier.faces[:number] if earlier else []
        fresh = number - len(kept)
        typed = self._ask_for_faces(side, fresh, line) if self._manual_dice and fresh else []
        if recorded := self.tape.replay(Rolled, roll_key(number)):
            return recorded
        first_die = self._dice.counter if fresh and not typed else None
        rolled = Rolled(faces=kept + (typed or self._dice.roll(fresh)), first_die=first_die)
        if earlier:
            rolled.kept = earlier.numbers[:number]
        self.tape.record(rolled)
        return rolled

    def _answered_earlier(self, key: str, questions: list[Question]) -> Answered | None:
        """For an amended order, the answer that it had before, if that still fits."""
        is_for_dice = questions[0].decision is CommonDecision.DICE
        answered = self._leftovers.answer_to(key) if self._leftovers and not is_for_dice else None
        try:
            if answered:
                _check_recorded(questions, answered)
        except TapeMismatch:
            return None
        return answered

    def _ask_for_faces(self, side: Side, number: int, line: Line) -> list[int]:
        for label, dice in self._typed_ahead.items():
            if line.text.startswith(label) and len(dice) >= number:
                return [face for _ in range(number) for face in dice.pop(0)]
        need = f", needing {line.need}+" if line.need else ""
        question = Question(
            side=side,
            title=f"Roll {counted(number, 'die', 'dice')}{need}",
            fields=(Faces(key="dice", label=line.text, count=number),),
            decision=CommonDecision.DICE,
        )
        return [int(face) for face in self.ask(question).several("dice")]


def _check_recorded(questions: list[Question], recorded: Answered) -> None:
    try:
        for question in questions:
            question.check(recorded.answers[question.side])
    except (RefereeError, KeyError) as error:
        raise TapeMismatch(f"the answer to {recorded.key!r} no longer fits") from error
