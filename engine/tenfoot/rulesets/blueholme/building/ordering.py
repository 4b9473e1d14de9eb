"""Getting a quote, giving the order, and seeing how the work stands."""

import re

from msgspec import Struct

from tenfoot.model.command import NoEffect, Refusal
from tenfoot.model.events import Looked, Rested
from tenfoot.model.nouns import Noun, noun
from tenfoot.model.state.sites import Crew, Site, Work
from tenfoot.model.state.town import Account
from tenfoot.play import camping, clock, holdings, monsters, provisions
from tenfoot.play.act import Act, Action, Pace
from tenfoot.play.actions.town.lodging import LONGEST_STAY
from tenfoot.play.town import orders, packing, services
from tenfoot.play.town.services import written
from tenfoot.rules.referee import DAY, TURN, Referee
from tenfoot.rules.town import MONTH_DAYS
from tenfoot.rulesets.blueholme.building import labour, measuring, plans, raids
from tenfoot.rulesets.blueholme.building.events import (
    Commissioned,
    Inspected,
    Progressed,
    Promised,
    Quoted,
    Tendered,
)
from tenfoot.rulesets.blueholme.building.plans import PLANS, Feet
from tenfoot.text.folding import fold

_NAMES = {name: (name, *plan.called) for name, plan in PLANS.items()}
_TRADES = {
    "labourer": ("labourer", "laborer", "worker", "man", "men", "hand", "builder", "digger"),
    "soldier": ("soldier", "guard"),
    "engineer": ("engineer",),
}
_ORDERING = r"^(build|erect|construct|dig|excavate|quote|estimate|get|how \w+ to \w+)\b( an?\b)?"
_PADDING = r"\b(quote|estimate|for|an?|here)\b"


class Job(Struct, frozen=True):
    name: str
    feet: Feet | None
    crew: Crew

    @property
    def plan(self) -> plans.Plan:
        return plans.sized(self.name, self.feet)


def _named(words: str) -> str:
    found = orders.matches(re.sub(_PADDING, "", measuring.without_size(words)), _NAMES)
    if len(found) != 1:
        raise NoEffect("no-such-plan", names=tuple(found or PLANS))
    return found[0]


def _read(act: Act) -> Job:
    """`tower 40 feet high with 20 labourers and an engineer`. Whatever is left unsaid is as usual."""
    said = re.sub(_ORDERING, "", fold(f"{act.command.verb} {act.command.text}"))
    what, *rest = re.split(r"\b(?:with|using)\b", said, maxsplit=1)
    (name, feet), wanted = measuring.measured(_named(what), what), dict[str, int]()
    plan = plans.sized(name, feet)
    for wish in orders.read("".join(rest), _TRADES):
        trade = next(iter(orders.matches(wish.words, _TRADES)), None)
        if trade is None:
            raise Refusal("no-such-builder", words=wish.words)
        wanted[trade] = wanted.get(trade, 0) + (wish.number or plans.usual_hands(plan))
    soldiers = wanted.get("soldier", 0)
    labourers = wanted.get("labourer", 0 if soldiers else plans.usual_hands(plan))
    if labourers + soldiers > plans.LARGEST_CREW:
        raise Refusal("crew-too-big", most=plans.LARGEST_CREW)
    return Job(name, feet, Crew(labourers, soldiers, plan.engineered or "engineer" in wanted))


def _hands(crew: Crew) -> tuple[Noun, ...]:
    counts = {"labourer": crew.labourers, "soldier": crew.soldiers, "engineer": int(crew.engineer)}
    return tuple(noun(trade, count=count) for trade, count in counts.items() if count)


def _reckoned(ref: Referee, job: Job) -> Quoted:
    name, crew, plan = job.name, job.crew, job.plan
    hours, sped = plans.man_hours(plan), crew.engineer and not plan.engineered
    days = plans.days_needed(plans.man_hours(plan, plans.SAVING * sped), crew)
    fewest = plans.days_needed(plans.man_hours(plan, plans.SAVING * plans.SAVING_DIE), crew)
    wages, months = plans.monthly_wages(crew), plans.months(days)
    return Quoted(
        "engineered" if plan.engineered else "sped" if sped else "plain",
        Noun(name),
        plan.size,
        f"{hours:,}",
        _hands(crew),
        noun("day", count=days),
        noun("day", count=fewest),
        written(ref, 100 * plan.price),
        written(ref, wages),
        noun("month", count=months),
        written(ref, 100 * plan.price + wages * months),
    )


def _list(ref: Referee) -> None:
    ref.emit(Tendered("heading"))
    for name, plan in PLANS.items():
        quoted = _reckoned(ref, Job(name, None, Crew(plans.usual_hands(plan), engineer=plan.engineered)))
        uses = {
            f"{plan.beds} beds": plan.beds,
            "a store": plan.stores,
            f"defence {plan.defence}": plan.defence,
        }
        has = tuple(use for use, amount in uses.items() if amount)
        ref.emit(
            Tendered(
                "engineered" if plan.engineered else "simple",
                name.capitalize(),
                has,
                quoted.total,
                quoted.days,
            )
        )
    ref.emit(Tendered("hint"))


def tell_uses(ref: Referee, plan: plans.Plan) -> None:
    if plan.beds:
        ref.emit(Promised("beds", plan.beds))
    elif plan.stores:
        ref.emit(Promised("stores"))
    if plan.defence:
        ref.emit(Promised("defence", plan.defence))
    elif not plan.stores:
        ref.emit(Promised("too-small"))


def quote(act: Act) -> None:
    ref = act.ref
    if not (act.command.text or "wall" in act.command.verb):
        _list(ref)
        return
    job = _read(act)
    plan = job.plan
    ref.emit(_reckoned(ref, job))
    tell_uses(ref, plan)
    if not plan.beds and services.offers(ref, "strongroom"):
        ref.emit(Promised("in-town"))
    ref.emit(Promised("order", text=(f"{job.name} {plan.size}" if job.feet else job.name).upper()))


def _check_ground(ref: Referee) -> None:
    room = ref.room
    marked = any(each.buildable for each in ref.adventure.rooms.values())
    if not (room.town or room.buildable or ((room.outdoors or room.hex) and not marked)):
        raise NoEffect("not-our-land") if marked else NoEffect("not-open-ground")
    if monsters.unsettled(ref) or monsters.dozing(ref):
        raise Refusal("ground-not-cleared")


def _when_done(site: Site, job: Job) -> Feet | None:
    """More of a ditch or a wall is added to its length."""
    old = plans.standing(site).get(job.name)
    if job.name in site.works or (old and old.stores):
        raise Refusal("built-already", what=Noun(job.name))
    if old is None:
        return job.feet
    (length, width, height), more = old.feet, job.plan.feet
    if more[1:] != (width, height):
        raise Refusal("must-match", what=Noun(job.name), size=f"{more[0]} BY {width} BY {height}")
    return length + more[0], width, height


def build(act: Act) -> None:
    ref, site = act.ref, holdings.here(act.ref)
    job = _read(act)
    name, crew, plan = job.name, job.crew, job.plan
    _check_ground(ref)
    feet = _when_done(site, job)
    bill, quoted = 100 * plan.price + plans.monthly_wages(crew), _reckoned(ref, job)
    if bill > labour.means(ref):
        raise Refusal("builders-want", price=written(ref, bill), means=written(ref, labour.means(ref)))
    terms = {"what": Noun(name), "crew": quoted.crew, "days": quoted.days, "total": quoted.total}
    if ref.ask("build", name, ("yes", "no"), down=written(ref, bill), size=plan.size, **terms) == "no":
        raise Refusal("building-declined")
    labour.pay(ref, bill)
    sped = crew.engineer and not plan.engineered
    saving = plans.SAVING * ref.dice.roll(f"1d{plans.SAVING_DIE}", "engineer").total if sped else 0
    work = Work(crew, plans.man_hours(plan, saving), MONTH_DAYS, feet=feet)
    labour.set_work(ref, site, name, work)
    place, day = labour.place(ref, site), clock.today(ref) + _days_left(work)
    ref.emit(
        Commissioned(
            "sped" if sped else "plain", Noun(name), place, quoted.crew, written(ref, bill), day, saving
        )
    )
    act.spend(TURN)


def _days_left(work: Work) -> int:
    return plans.days_needed(work.hours, work.crew, work.days)


def _describe(ref: Referee, site: Site) -> None:
    if site.built:
        ref.emit(Inspected("built", tuple(map(Noun, site.built))))
    for name, work in site.works.items():
        wages, day = written(ref, plans.monthly_wages(work.crew)), clock.today(ref) + _days_left(work)
        ref.emit(Inspected("idle" if work.idle else "rising", (Noun(name),), wages, day))
    if site.housed:
        ref.emit(Inspected("housed", tuple(ref.name(ref.state.characters[one]) for one in site.housed)))


def on_looking(ref: Referee, event: Looked) -> None:
    if not (ref.state.sites or ref.room.buildable):
        return
    site = holdings.here(ref)
    if event.scene.lit and ref.room.buildable and not (site.built or site.works or monsters.unsettled(ref)):
        ref.emit(Inspected("land"))
    elif event.scene.lit:
        _describe(ref, site)


def works(act: Act) -> None:
    ref = act.ref
    if not labour.sites(ref):
        raise NoEffect("nothing-built")
    for site in labour.sites(ref):
        ref.emit(Inspected("place", text=ref.atlas.rooms[site.id].name))
        _describe(ref, site)
        if defence := raids.strength(ref, site):
            ref.emit(Inspected("defence", number=defence))
        # What is in a store far away is not known until it is seen, since it may have been raided.
        store = holdings.store_at(site)
        coin, things = ref.read(Account(store.account)).banked, packing.summed(ref, ref.contents(store.place))
        if site.id == ref.party.room and (coin or things):
            ref.emit(Inspected("stored", (*[Noun(written(ref, coin), proper=True)] * bool(coin), *things)))


def oversee(act: Act) -> None:
    """Until the next thing is finished: here, or else anywhere."""
    ref, here = act.ref, holdings.here(act.ref)
    busy = [work for site in ([here] if here.works else labour.sites(ref)) for work in site.works.values()]
    days = min((_days_left(work) for work in busy if not work.idle), default=0)
    if not days:
        raise NoEffect("no-work-in-hand")
    days = min(days, LONGEST_STAY)
    if ref.room.town or here.roof:
        act.first("lodge", count=days * DAY)
        return
    if provisions.days_of_food(ref) < days:
        raise Refusal("too-long-to-wait", days=noun("day", count=days))
    ref.emit(Rested(days * DAY, "camp"))
    act.worked = all(camping.sleep(ref, DAY, told=False) for _ in range(days))


def stop_work(act: Act) -> None:
    ref, site = act.ref, holdings.here(act.ref)
    names = [name for name in site.works if not act.command.text or name == _named(act.command.text)]
    if not names:
        raise NoEffect("no-work-here")
    if ref.ask("stop-work", "", ("yes", "no"), what=tuple(map(Noun, names))) == "no":
        raise Refusal("work-goes-on")
    for name in names:
        labour.set_work(ref, site, name, None)
        ref.emit(Progressed("abandoned", Noun(name), labour.place(ref, site)))


ACTIONS = {
    "quote": Action(quote, Pace.FREE),
    "build": Action(build, Pace.LONG),
    "works": Action(works, Pace.FREE),
    "oversee": Action(oversee, Pace.LONG),
    "stop-work": Action(stop_work, Pace.LONG),
}
