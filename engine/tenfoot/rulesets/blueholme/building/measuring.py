"""Reading a size out of an order, such as `ditch 60 feet long and 3 deep` or `barn 40 by 20 by 10`."""

import re
from math import ceil

from tenfoot.model.command import Refusal
from tenfoot.rulesets.blueholme.building.plans import PLANS, SHALLOW, STOREY, Feet
from tenfoot.text import english

#: In feet: the most that a ditch or a wall can run, and the most that anything else can measure.
LONGEST, BIGGEST = 1000, 100

_SIDES = {"long": 0, "wide": 1, "broad": 1, "thick": 1, "deep": 2, "high": 2, "tall": 2}
_MEASURE = (
    r"(?:\b(?:and|by|of)\b|x|,)?\s*(?P<number>-?[0-9][0-9.,]*(?<![.,]))[\s-]*(?P<unit>(?:feet|foot|ft|yards?)\b|')?"
    rf"[\s-]*(?P<side>(?:{'|'.join(_SIDES)})\b)?(?:\s*of\b)?"
)
_STOREYS = r"\b([0-9]|one|two|three|four|five)[\s-]*stor(?:eys?|y|ies)\b(?: high\b)?"


def _in_feet(words: str) -> str:
    def height(found: re.Match[str]) -> str:
        count = int(found[1]) if found[1].isdigit() else english.NUMBERS.index(found[1])
        return f"{STOREY * count} feet high"

    return re.sub(_STOREYS, height, words)


def without_size(words: str) -> str:
    return re.sub(_MEASURE, " ", _in_feet(words))


def measured(name: str, words: str) -> tuple[str, Feet | None]:
    """What is meant, since its depth says which sort a ditch is, and its size if that is not the usual."""
    given: dict[int, int] = {}
    measures = sorted(re.finditer(_MEASURE, _in_feet(words)), key=lambda found: not found["side"])
    if len(measures) == 1 and not (measures[0]["unit"] or measures[0]["side"]):
        raise Refusal("one-at-a-time")
    for found in measures:
        number = found["number"].replace(",", "")
        side = _SIDES.get(found["side"], next((side for side in range(3) if side not in given), None))
        if side is None or not re.fullmatch(r"[0-9]{1,9}", number):
            raise Refusal("no-such-size", longest=LONGEST, biggest=BIGGEST)
        given[side] = int(number) * (3 if "yard" in (found["unit"] or "") else 1)
    if PLANS[name].dug and 2 in given:
        name = "shallow ditch" if given[2] <= SHALLOW else "ditch"
    plan = PLANS[name]
    # Wood and stone are reckoned in whole blocks.
    step = 1 if plan.dug else STOREY
    length, width, height = (step * ceil(given.get(side, plan.feet[side]) / step) for side in range(3))
    too_big = length > (BIGGEST if plan.stores else LONGEST) or max(width, height) > BIGGEST
    if too_big or not length * width * height:
        raise Refusal("no-such-size", longest=LONGEST, biggest=BIGGEST)
    return name, None if (length, width, height) == plan.feet else (length, width, height)
