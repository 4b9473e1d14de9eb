"""Spells that push, lift, strike and hold."""

from tenfoot.model.adventure import Exit
from tenfoot.model.command import Refusal
from tenfoot.model.events import Noise, Said, Worked
from tenfoot.model.events.magic import Wrought
from tenfoot.model.nouns import noun
from tenfoot.model.state import Creature, Monster
from tenfoot.model.world import Item
from tenfoot.play import belongings, conditions, doors, hooks, monsters, purse, rooms, stocking, truth, ways
from tenfoot.play.magic import enchantments, meddling, spellwork, wards
from tenfoot.rules.magic import Casting
from tenfoot.rules.referee import HOUR, Referee
from tenfoot.rulesets.immelore.spells import lore

spell = lore.Book()

_MOVINGS = ("pull", "push", "move", "turn", "ring", "switch", "operate")
#: What a guided missile gains for each level.
GUIDED = 2
#: The most Hit Dice of anything that is the size of a person.
PERSON_SIZED = 4


def _strike(ref: Referee, casting: Casting, element: str = "") -> None:
    spellwork.blast(ref, casting, casting.foes[0], lore.own_dice(ref, casting.caster, casting.level), element)


def _is_out_of_hand(ref: Referee, thing: Item) -> bool:
    return not (lore.is_inert(thing) and ref.bearer(thing))


def _is_hard(thing: Item) -> bool:
    return thing.tagged("metal") or thing.tagged("stone")


@spell(
    "Hold",
    "Stops one creature or thing a level.",
    "monster",
    "thing",
    violent=True,
    fits=lambda ref, thing: not lore.is_inert(thing),
)
def hold(ref: Referee, casting: Casting) -> None:
    thing = ref.find(casting.target)
    if thing is None:
        spellwork.bewitch(
            ref, casting, spellwork.overcome(ref, casting, casting.foes[: casting.level]), "held", lore.SCENE
        )
        return
    others = [each for each in meddling.fixtures(ref) if each.id != thing.id and lore.is_device(ref, each)]
    for each in (thing, *others)[: casting.level]:
        meddling.halt(ref, casting, each, lore.SCENE)
    if (way := ways.named(ref, thing.id)) and lore.is_shut(ref, thing):
        wards.block(ref, casting, way, lore.SCENE, solid=True)


def _shot(ref: Referee, casting: Casting) -> Item | str:
    """The least coin in the purse, or else a piece of small common gear."""
    values = ref.rules.treasure.money.values
    coins = sorted((coin for coin, count in ref.party.purse.items() if count), key=values.__getitem__)
    small = [each for each in ref.carried() if each.state.made and each.tagged("small")]
    small = [each for each in small if not (belongings.is_valuable(each) or belongings.is_arms(each))]
    if not (coins or small):
        raise lore.wanting(casting, "a coin or some other tiny thing to shoot")
    return coins[0] if coins else max(small, key=lambda each: each.state.count)


@spell("Pierce", "Shoots a tiny thing as fast as a bullet.", "monster", "thing", violent=True, check=_shot)
def pierce(ref: Referee, casting: Casting) -> None:
    shot, thing = _shot(ref, casting), ref.find(casting.target)
    ref.emit(Wrought("shot", things=(noun(shot if isinstance(shot, str) else shot.spec.name),)))
    if isinstance(shot, str):
        purse.add(ref, shot, -1)
    elif shot.id != casting.target:
        belongings.use_up(ref, shot)
    if thing is None:
        spellwork.harm(ref, casting.foes[0], lore.own_dice(ref, casting.caster, casting.level), "missiles")
    elif thing.spec.kind == "trap":
        meddling.discharge(ref, thing)
    elif thing.tagged("camera") or not meddling.answered(ref, casting, thing, "shoot", "ring", "knock"):
        lore.wreck(ref, casting, thing)


@spell(
    "Slice",
    "Cuts like a yard of steel.",
    "monster",
    "thing",
    violent=True,
    fits=lambda ref, thing: not (lore.is_inert(thing) and _is_hard(thing)),
    check=lore.within_touch,
)
def slice_(ref: Referee, casting: Casting) -> None:
    thing = ref.find(casting.target)
    if thing is None:
        _strike(ref, casting)
    elif meddling.answered(ref, casting, thing, "cut"):
        return
    elif thing.is_("barred") and not meddling.is_unbreakable(thing):
        thing.set("barred", False)
        ref.emit(Wrought("bar-cut", thing.noun))
    elif _is_hard(thing):
        ref.emit(Wrought("withstood", thing.noun))
    else:
        lore.wreck(ref, casting, thing, "cut", solid=thing.spec.kind == "trap")


@spell("Break", "Strikes hard enough to split a tree or stave in a door.", "monster", "thing", violent=True)
def break_(ref: Referee, casting: Casting) -> None:
    thing = ref.find(casting.target)
    if thing is None:
        _strike(ref, casting)
    elif hooks.answers(thing, "destroy") or not meddling.answered(ref, casting, thing, "break"):
        lore.wreck(ref, casting, thing, solid=True)
    ref.emit(Noise())


def _has_parts(ref: Referee, creature: Creature) -> bool:
    return lore.is_machine(ref, creature) or spellwork.is_armed(ref, creature)


@spell(
    "Shatter",
    "Breaks a thing, or a construct's limb.",
    "thing",
    "monster",
    violent=True,
    suits=_has_parts,
    needs="a thing, a construct, or someone with a weapon",
)
def shatter(ref: Referee, casting: Casting) -> None:
    if thing := ref.find(casting.target):
        lore.wreck(ref, casting, thing)
    for foe in spellwork.overcome(ref, casting, casting.foes[:1]):
        conditions.afflict(ref, [foe], "disarmed")
        if lore.is_machine(ref, foe):
            spellwork.harm(ref, foe, lore.level_dice(ref, casting.caster, casting.level))


@spell(
    "Shift",
    "An unseen nudge: it pulls a lever, fetches a key or guides a shot.",
    "thing",
    "monster",
    "member",
    violent=True,
    repeats=True,
    fits=_is_out_of_hand,
)
def shift(ref: Referee, casting: Casting) -> None:
    thing = ref.find(casting.target)
    if member := ref.state.characters.get(casting.target):
        enchantments.lay(ref, casting, "guided", member.id, lore.SCENE, amount=GUIDED * casting.level)
        ref.emit(Wrought("guided", ref.name(member)))
    elif thing is None:
        tripped = spellwork.overcome(ref, casting, casting.foes[:1])
        spellwork.bewitch(ref, casting, tripped, "stunned", lore.rounds(ref, 1))
    elif meddling.answered(ref, casting, thing, *_MOVINGS):
        return
    elif thing.spec.kind == "trap":
        meddling.discharge(ref, thing)
    elif thing.is_("barred"):
        thing.set("barred", False)
        ref.emit(Worked(ref.name(casting.caster), thing.noun, "unbarred"))
    elif meddling.is_loose(ref, thing) and not thing.tagged("heavy"):
        meddling.fetch(ref, casting, thing)
    else:
        ref.emit(Wrought("withstood", thing.noun))


def _is_a_feat(ref: Referee, thing: Item) -> bool:
    return thing.spec.kind != "thing" or lore.is_shut(ref, thing)


def _needs_a_feat(ref: Referee, casting: Casting) -> None:
    way, thing = meddling.way_of(ref, casting), ref.find(casting.target)
    lore.within_touch(ref, casting)
    if way and not (way.sheer or (thing and lore.is_shut(ref, thing))):
        raise Refusal("no-feat")


@spell(
    "Enhance",
    "Gives the caster a Save a level to bring off a feat of strength or agility.",
    "exit",
    "thing",
    "monster",
    violent=True,
    fits=_is_a_feat,
    needs="a climb, a door, a foe or something to heave at",
    check=_needs_a_feat,
)
def enhance(ref: Referee, casting: Casting) -> None:
    caster, way, thing = casting.caster, meddling.way_of(ref, casting), ref.find(casting.target)
    for _ in range(casting.level):
        check = ref.rules.saves.roll(ref, caster, None)
        ref.emit(Wrought("feat" if check.passed else "strained", ref.name(caster), check=check))
        if check.passed:
            break
    else:
        return
    if casting.foes:
        spellwork.bewitch(ref, casting, casting.foes[:1], "stunned", lore.rounds(ref, 1 + casting.level))
    elif thing and lore.is_shut(ref, thing) and not meddling.is_unbreakable(thing):
        doors.settle(ref, thing)
        meddling.throw_open(ref, casting, thing, broken=thing.is_("locked"))
    elif way and way.sheer:
        enchantments.lay(ref, casting, "scaled", way.id, HOUR)
        ref.emit(Wrought("scaled"))
    elif thing and not meddling.answered(
        ref, casting, thing, "force", "push", "move", "pull", "jump", "climb"
    ):
        ref.emit(Wrought("withstood", thing.noun))


@spell("Levitate", "The caster floats, and cannot fall.")
def levitate(ref: Referee, casting: Casting) -> None:
    spellwork.bewitch(ref, casting, [casting.caster], "floating", lore.scene(casting))


@spell("Move", "The caster leaps gaps and runs up walls, with uncanny speed.")
def move(ref: Referee, casting: Casting) -> None:
    spellwork.bewitch(ref, casting, [casting.caster], "nimble", lore.scene(casting))


@spell(
    "Levitation",
    "Lifts and moves one person a level, or a thing of that size.",
    "member",
    "monster",
    "thing",
    violent=True,
    unaimed=True,
    suits=lambda ref, one: type(one) is not Monster or ref.stats(one).hit_dice.count <= PERSON_SIZED,
    fits=_is_out_of_hand,
    needs="something no bigger than a person",
)
def levitation(ref: Referee, casting: Casting) -> None:
    thing = ref.find(casting.target)
    if casting.foes:
        small = casting.foes[: casting.level]
        spellwork.bewitch(ref, casting, spellwork.overcome(ref, casting, small), "hoisted", lore.SCENE)
    elif thing is None:
        spellwork.bewitch(
            ref, casting, spellwork.friends(ref, casting, casting.level), "floating", lore.SCENE
        )
    elif meddling.is_loose(ref, thing):
        meddling.fetch(ref, casting, thing)
    elif not meddling.answered(ref, casting, thing, "move", "push", "pull"):
        ref.emit(Wrought("withstood", thing.noun))


def _open_ways(ref: Referee) -> list[Exit]:
    def is_clear(way: Exit) -> bool:
        door = ways.gate(ref, way)
        return not (door and ways.obstacle(door)) or door.tagged("see-through")

    return [way for way in ways.apparent(ref) if is_clear(way) and not ref.atlas.rooms[way.to].hex]


def _needs_sight(ref: Referee, casting: Casting) -> None:
    way = meddling.way_of(ref, casting)
    if (way and way not in _open_ways(ref)) or (casting.foes and not _open_ways(ref)):
        raise Refusal("no-line-of-sight")


@spell(
    "Apport",
    "Sends someone or something to a place in sight, once for each level.",
    "exit",
    "monster",
    "thing",
    violent=True,
    repeats=True,
    fits=meddling.is_loose,
    needs="a way out, a creature or a loose thing",
    check=_needs_sight,
)
def apport(ref: Referee, casting: Casting) -> None:
    if way := meddling.way_of(ref, casting):
        _blink(ref, casting, way)
    elif thing := ref.find(casting.target):
        meddling.fetch(ref, casting, thing)
    for foe in spellwork.overcome(ref, casting, casting.foes[:1]):
        far = min(_open_ways(ref), key=lambda way: (way.id == ref.party.way_back, ref.room_now(way.to).safe))
        ref.emit(Wrought("sent", ref.name(foe), text=far.direction))
        stocking.stock(ref, far.to)
        monsters.detach(ref, [foe], far.to).attitude = "hostile"


def _blink(ref: Referee, casting: Casting, way: Exit) -> None:
    """The party holds on to the caster, and so passes monsters, drops and the traps in a doorway."""
    if way.needs and not truth.holds(ref, way.needs):
        ref.emit(Said(way.refusal) if way.refusal else Wrought("no-landing"))
        return
    leaving, entering = hooks.Deed("leave", casting.caster), hooks.Deed("enter", casting.caster, room=way.to)
    if hooks.forbids(ref, leaving) or hooks.forbids(ref, entering):
        return
    ref.emit(Wrought("blinked", text=way.direction))
    ways.learn(ref, way)
    rooms.depart(ref)
    rooms.put_in(ref, way.to, way.back)
    rooms.arrive(ref, quiet=True)
