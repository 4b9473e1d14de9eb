"""A player who types anything that comes to mind, checked against what must always hold."""

import random
from pathlib import Path

import msgspec
import pytest

from tenfoot import Game, load_adventure, rulesets
from tenfoot.game.saves import Save

ONE = [
    "take",
    "drop",
    "open",
    "close",
    "search",
    "examine",
    "read",
    "wear",
    "wield",
    "remove",
    "eat",
    "drink",
    "use",
    "light",
    "douse",
    "throw",
    "break",
    "push",
    "pick",
    "force",
    "lock",
    "unlock",
    "disarm",
    "attack",
    "shoot",
    "wake",
    "talk",
    "climb",
    "enter",
    "fill",
]
TWO = (
    "put {} in {}",
    "give {} to {}",
    "throw {} at {}",
    "use {} on {}",
    "cast {} on {}",
    "attack {} with {}",
)
PLAIN = [
    "attack",
    "flee",
    "talk",
    "search",
    "listen",
    "loot",
    "rest",
    "camp",
    "wait",
    "back",
    "shout",
    "light",
    "look",
    "yes",
    "no",
    "1",
    "map",
    "i",
    "party",
    "help",
    "take_all",
    "drop_all",
]

EVERYTHING = str(Path(__file__).with_name("everything.adv"))
ANYWHERE = """
    options; time; supplies; encumbrance; orders; recap; why; journal; xp; date; hint; exits; places;
    oracle; pace running; pace walking; slow down; routine all; routine off; always listen; always shoot;
    always grapple; always hold back; always throw; cancel orders; lead with {who}; {who} to the rear;
    swap {who} with {who}; {who}, hold the light; bandage; drop copper; drop treasure; put {thing} on mule;
    dismiss {who}; tie up; release; question; recruit {foe}; trade; buy rope; sell {thing}; go to town;
    continue; new party; referee hurt {who} 4; referee kill {who}; referee remove {who}; referee pass 2 days
"""
#: What else is worth trying in each mode.
IDEAS = {
    "exploring": """
        probe; probe {way}; peek {way}; sneak {way}; spike door; spike door open; unspike door; use mirror;
        use rope; hide; take all; fill waterskin; {way}; {way}; {way}; {way}; {way};
        referee meet 3 bandits, hostile
    """,
    "encounter": """
        odds; distance; bribe; bribe {foe} with 10 coins; offer food; give {thing} to {foe}; ambush;
        sneak past; withdraw; flee; demand surrender; surrender; trade; recruit {foe}; throw oil; drop food;
        fight on; talk
    """,
    "combat": """
        fight on; attack; flee; flee; flee {way}; drop food; drop treasure; drop oil; throw oil at {foe};
        close door; spike door; {who}, throw dagger at {foe}; {who}, grapple {foe}; grapple {foe};
        punch {foe}; {who}, defend; demand surrender; surrender; bribe; withdraw; {who}, fall back
    """,
    "captive": "escape; escape; plead; ransom; wait; cut ropes; bribe",
    "town": """
        shop; buy 6 torches; buy mule; buy plate armour for {who}; sell treasure; resupply; inn;
        rest a week; rumours; heal; temple; raise {who}; repair {who}; hire porter; hire soldier;
        pay {who} a bonus; deposit all; store {thing}; withdraw everything; ransom; create fighter;
        companions; retire {who}; replace {who}; bury {who}; train; embark tallow-deep;
        embark A Bit of Everything; set out; set out; set out; set out
    """,
    "overland": "{way}; {way}; forage; hunt; explore; take bearings; camp; in; in; in; go to barrow mouth",
    "ended": "continue; go to town; new party; embark tallow-deep; undo",
}


def something_apt(game, chance):
    view = game.view()
    ideas = IDEAS["captive" if view.captive else view.mode] if chance.random() < 0.7 else ANYWHERE
    return (
        chance.choice(ideas.split(";"))
        .strip()
        .format(
            who=chance.choice(view.party).name,
            thing=chance.choice(view.things).name,
            foe=chance.choice(
                [thing.name for thing in view.things if "monster" in thing.traits] or ["goblin"]
            ),
            way=chance.choice([way.direction for way in view.scene.exits] or ["north"]),
        )
    )


def something(game, chance):
    view = game.view()
    near = [thing.name for thing in view.things if "held" not in thing.traits]

    def thing():
        return chance.choice(near if chance.random() < 0.7 else [thing.name for thing in view.things])

    spells = [thing.name for thing in view.things if "spell" in thing.traits] or ["nothing"]
    line = chance.choice(
        [
            chance.choice([way.direction for way in view.scene.exits] or ["north"]),
            chance.choice([way.direction for way in view.scene.exits if not way.to] or ["attack"]),
            f"{chance.choice(ONE)} {thing()}",
            f"{chance.choice(ONE)} {thing()}",
            chance.choice(TWO).format(thing(), thing()),
            chance.choice(PLAIN).replace("_", " "),
            chance.choice(PLAIN).replace("_", " "),
            f"cast {chance.choice(spells)}" + chance.choice(["", f" on {thing()}"]),
        ]
    )
    return f"{chance.choice(view.party).name}, {line}" if chance.random() < 0.1 else line


def world(game, path):
    game.save(path)
    sheet = rulesets.ruleset(msgspec.json.decode(path.read_bytes())["rules"]).sheet
    return msgspec.json.decode(path.read_bytes(), type=Save[sheet]).state


def check_sense(view):
    for member in view.party:
        assert 0 <= member.hp <= member.max_hp
        assert not (member.hp and "dead" in member.conditions)
    assert view.funds >= 0
    assert all(thing.count > 0 for thing in view.things)
    assert view.mode == "ended" or bool(view.foes) == (view.mode in ("encounter", "combat"))
    assert view.mode == "ended" or any(member.hp for member in view.party)


def wander(rules, seed, commands, path, adventure="tallow-deep", apt=0.0):
    """`apt` is the share of commands that suit the moment. Returns the modes that were met."""
    chance = random.Random(seed)
    game = Game(load_adventure(adventure), rules=rules, seed=seed)
    typed, modes, reply, after = [], set(), game.opening, world(game, path)
    for _ in range(commands):
        waiting, before = reply.status == "asked", after
        line = (something_apt if chance.random() < apt else something)(game, chance)
        if waiting and reply.choices and chance.random() < apt:
            line = chance.choice(reply.choices)
        typed.append(line)
        copy = Game.load(path)
        reply = game.send(line)
        after = world(game, path)
        assert copy.send(line) == reply, typed
        # Cancelling a question takes back the step that asked it.
        if reply.status in ("refused", "unclear") and line != "cancel":
            assert (after, reply.rolls) == (before, []), typed
        elif after != before and not waiting and line != "undo":
            copy.send("undo")
            assert world(copy, path.with_stem("copy")) == before, typed
        assert reply.text, typed
        modes.add(reply.mode)
        if reply.status != "asked":
            check_sense(game.view())
        if reply.mode == "ended" and not apt:
            reply = game.send("undo")
            after = world(game, path)
    return modes


@pytest.mark.parametrize("seed", [1, 2])
def test_refusals_change_nothing_undo_restores_and_a_reload_plays_the_same(rules, seed, tmp_path):
    wander(rules, seed, 60, tmp_path / "game.save")


def test_the_same_holds_through_a_whole_campaign(rules, tmp_path):
    modes = wander(rules, 1, 120, tmp_path / "game.save", EVERYTHING, apt=0.8)
    assert {"town", "overland", "exploring"} <= modes
