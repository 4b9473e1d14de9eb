"""Telling a step's events as paragraphs."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Literal

from msgspec.structs import asdict, replace

from tenfoot.dice import Check, Roll, draw
from tenfoot.model import events
from tenfoot.model.events import Refreshed, clashing
from tenfoot.model.events.magic import Envisioned
from tenfoot.model.events.town import Rumoured
from tenfoot.model.nouns import Noun
from tenfoot.model.view import Scene
from tenfoot.narration import rounds, scenes
from tenfoot.narration.page import Page, Style
from tenfoot.narration.templates import fill
from tenfoot.narration.wording import Wording
from tenfoot.rules.treasure import Treasure
from tenfoot.text.folding import printable

DiceShown = Literal["brief", "full", "off"]

_FIGHTING = (clashing.Struck, clashing.RoundBegan)
#: Events that are not always told as a sentence of the wording, and with them those that start a paragraph.
_UNWORDED = frozenset({events.Looked, events.Moved, events.Said, events.Ended, Envisioned, Refreshed})
_SPECIAL = _UNWORDED | {clashing.Met, clashing.RoundBegan, events.Sprung}
_ADAPTED = frozenset(
    {clashing.Ordered, Rumoured, events.Spoke, events.Handled, events.Found, events.Gestured}
)


@lru_cache(maxsize=1024)
def _manner(kind: type[events.Event], how: str) -> tuple[str, Style, bool]:
    """The key of an event's line, its style, and whether it stands apart."""
    return f"{kind.__struct_config__.tag}{how and '.'}{how}", kind.tone, kind.apart


def _blow_key(blow: clashing.Struck) -> str:
    if blow.falling and blow.damage:
        return "struck.falling.hit"
    means = "missile" if blow.missile else "weapon" if blow.weapon or blow.how == "helpless" else "plain"
    return f"struck.{blow.how}.{means}"


def check_text(check: Check) -> str:
    if check.under:
        return f"{'1-' if check.target > 1 else ''}{check.target} on {check.dice}: {check.rolled}"
    rolled = f"{check.rolled}{check.modifier:+}" if check.modifier else str(check.rolled)
    if not check.target:
        return f"{check.dice}: {rolled}"
    return f"{rolled} against {check.target}"


class Narrator:
    def __init__(self, wording: Wording, seed: int, treasure: Treasure) -> None:
        self._treasure = treasure
        self.wording = wording
        self._seed = seed

    def tell(self, page: Page, told: Sequence[events.Event], moment: int, dice: DiceShown) -> None:
        """`moment` picks among the variants of a line. It draws on no dice, so wording changes no fight."""
        kinds = set(map(type, told))
        shortened: Iterable[events.Event | rounds.Summary] = told
        if dice != "full" and not kinds.isdisjoint(_FIGHTING):
            shortened = rounds.condensed(told)
        if Refreshed in kinds:
            shortened = rounds.rested_together(shortened)
        for turn, event in enumerate(shortened, 100 * moment):
            if isinstance(event, rounds.Summary):
                self._summary(page, event, turn, dice)
            elif type(event) not in _SPECIAL:
                if not event.silent:
                    self._sentence(page, event, turn, dice)
            elif type(event) is events.Looked:
                self.scene(page, event.scene)
            elif type(event) is events.Moved:
                if event.how != "walk":
                    self._sentence(page, event, turn, dice)
            elif isinstance(event, events.Said):
                page.write(event.text)
            elif isinstance(event, events.Ended):
                self._ending(page, event)
            elif isinstance(event, Envisioned):
                title = self.wording.say("envisioned.title", asdict(event.scene))
                self.scene(page, replace(event.scene, name=title))
            else:
                page.new_paragraph()
                if not event.silent:
                    self._sentence(page, event, turn, dice)

    def _say(self, key: str, fields: Mapping[str, object], turn: int) -> str:
        lines = self.wording.lines[key]
        variant = draw(self._seed, "wording", turn, 60) % len(lines) if len(lines) > 1 else 0
        return fill(lines[variant], fields)

    def rolls(self, page: Page, rolls: Sequence[Roll]) -> None:
        for roll in rolls:
            if not roll.secret:
                faces = ", ".join(map(str, roll.results))
                page.line(
                    f"[{roll.purpose}, {roll.by}: {roll.dice} shows {faces}, total {roll.total}]", "dice"
                )

    def _summary(self, page: Page, summary: rounds.Summary, turn: int, dice: DiceShown) -> None:
        page.write(self._say(summary.key, summary.fields, turn))
        if dice != "off" and summary.checks:
            shown = [check if isinstance(check, str) else check_text(check) for check in summary.checks]
            page.write(f"[{'; '.join(shown)}]", "dice")

    def _sentence(self, page: Page, event: events.Event, turn: int, dice: DiceShown) -> None:
        text, style, apart = self._worded(event, turn)
        if apart:
            page.line(text, style)
        else:
            page.write(text, style)
        if dice == "off":
            return
        if event.check:
            page.write(f"[{check_text(event.check)}]", "dice")
        elif type(event) is clashing.Struck and event.dice:
            page.write(f"[damage: {event.dice}]", "dice")

    def sentence(self, event: events.Event, moment: int) -> str:
        """One event by itself, without its dice."""
        if type(event) in _UNWORDED or event.silent:
            self.tell(page := Page(), (event,), moment, "off")
            return " ".join(str(page).split())
        return " ".join(printable(self._worded(event, 100 * moment)[0]).split())

    def _worded(self, event: events.Event, turn: int) -> tuple[str, Style, bool]:
        """Its sentence, the style of that, and whether it has a line to itself."""
        fields = asdict(event)
        kind = type(event)
        key, style, apart = _manner(kind, fields.get("how", ""))
        # Most events need nothing but their own fields.
        if type(event) is clashing.Struck:
            key = _blow_key(event)
        elif type(event) is clashing.Fell:
            style = "danger" if event.member else style
        elif type(event) is clashing.RoundBegan:
            key, style = _manner(kind, "numbered" if event.round else "surprise")[0], "title"
        elif kind in _ADAPTED:
            key, style, apart = self._adapted(event, fields, key)
        return self._say(key, fields, turn), style, apart

    def _adapted(self, event: events.Event, fields: dict[str, object], key: str) -> tuple[str, Style, bool]:
        style: Style = event.tone
        apart = event.apart
        match event:
            case clashing.Ordered(target=target):
                fields["target"] = target or Noun("enemy")
            case events.Spoke(text=text, how=how):
                fields["text"], apart = text + "." * text[-1:].isalnum(), apart or how == "topics"
            case events.Handled(how="pocketed", thing=coins):
                values = self._treasure.money.values
                each = next((value for coin, value in values.items() if coins.name.startswith(coin)), 0)
                fields["worth"] = self._treasure.written(each * coins.count)
            case Rumoured(text=text) if text and not set('"\u201c') & set(text):
                fields["text"] = f'"{text}"'
            case events.Found(how="nothing"):
                style = ""
            case events.Gestured(action=action, thing=thing):
                keys = (
                    f"gesture.{action}.{each}"
                    for each in (fields.get("how", ""), "thing" if thing else "alone")
                )
                key = next((key for key in keys if key in self.wording.lines), "unanswered.idle")
        return key, style, apart

    def scene(self, page: Page, scene: Scene) -> None:
        page.paragraph(scenes.described(self.wording, scene))

    def _ending(self, page: Page, event: events.Ended) -> None:
        say, fields = self.wording.say, asdict(event)
        page.new_paragraph()
        page.write(event.text)
        page.new_paragraph()
        page.line(say(f"ended.{event.how}", fields), "good" if event.how == "victory" else "danger")
        page.write(say("ended.tally", fields))
        if event.dead and event.how != "death":
            page.write(say("ended.lost", fields))
        if event.how == "victory":
            page.new_line()
        else:
            page.line(say(f"ended.next.{event.how}"), "note")
