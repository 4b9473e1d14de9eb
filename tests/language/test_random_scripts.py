"""Any effect, under any hook, in any state of play: the game goes on, and undo and saves hold."""

import random

import pytest

from table import start
from tenfoot import Game, rulesets

WORLD = """
adventure Odds and Ends
  start at 5 pm
counter n
timer drip, every turn, running
  {}
quest Q
  award 10
faction Crew
  wary
monster wrecker
  belongs to Crew, damage 1
  patrols: Hall, Yard
  on hit: {}
  on each round or rout or death or meet: {}
  on defeat: {}
kind pearl, worth 5 coins
  on take: {}
room Hall
  lit
  north to Yard through gate, barred
    trap blade, resets, jammed by anything
      on enter: {}
  to Cellar by rope ladder
  on pray: {}
  on leave: {}
  on each turn: {}
  person Marl, belongs to Crew
    on talk: {}
    thing key
  feature chest, shut
    here: 2 pearls, 9 coins
    on open: {}
  thing wand, stats as dagger, cursed, 2 charges, +1 to hit
    on use or hit: {}
room Yard
  here: 2 wreckers
  down to Cellar, sheer
  before enter: {}
  on enter: {}
room Cellar
  here: ogre, asleep
  trap pit, resets after 1 turn
    on enter: {}
ending End, victory
  if n is 1: "One."
"""
EFFECTS = """
    add 1 to n; start drip; stop drip; complete Q; fail Q; now Crew are attacking; now Crew are friendly;
    give -2 to hit for 1 turn; give foes -1 to saves; give everyone +1 to strength; give wearer +1 to AC;
    pass 2 turns; pass 1 day; enlist Marl; enlist wrecker; enlist ogre; now Marl is attacking; hurt Marl 2;
    hurt wreckers 9; heal ogre 1; make Marl asleep; make everyone asleep for 1 turn; make foes charmed;
    make target held for 2 rounds; make someone paralysed; make everyone watchful; make wrecker warded; cure;
    make victim charmed; place 2 wreckers in Yard; place ogre in Hall, in ambush; meet wrecker, attacking;
    remove all wreckers; remove Marl; remove gate; remove chest; remove wand; move wreckers to Cellar;
    move player to Cellar; move victim to Hall; move Marl to Yard; move chest to Cellar; give Marl to player;
    give key to player; give wand to player; take wand from player; take 5 coins from player; douse torches;
    take 3 torches from player; now Hall is dark; now Yard is safe; open gate; lock gate; make noise;
    hurt everyone 3; hurt target 2; hurt foes 20; after 1 turn: move player to Yard;
    after 1 round: enlist Marl;
    revive Marl; revive wreckers; make foes stunned for 2 rounds; make victim stunned for 1 round;
    remove 1 wrecker; give Crew -2 to reactions; if anything undead is here: hurt 1;
    silently: give 2 pearls to player; foes save against strength or: move victim to Cellar; award 5;
    if victim wears armour: hurt 1; if chest holds 2 pearls: end with End; if it is night: wake ogre
"""
LINES = """
    n; s; d; u; climb ladder; pray; wait; talk to marl; open chest; take all; wield wand; use wand; drop wand;
    attack; attack marl; attack ogre; fight on; flee; search; jam blade; lure; listen; rest; yes; quests;
    go to town; set out; continue; bar gate; look; sheet; escape; loot
"""


def play_at_random(seed, folder, length=40):
    chance = random.Random(seed)
    effects = [chance.choice(EFFECTS.split(";")).strip() for _ in range(WORLD.count("{}"))]
    game = start(WORLD.format(*effects), chance.choice(rulesets.NAMES), seed=seed)
    asked = False
    for _ in range(length):
        before = game.view()
        reply = game.send(chance.choice(LINES.split(";")).strip())
        assert reply.text
        # To answer no takes back the part of the step that led up to the question.
        assert asked or reply.status in ("done", "asked") or game.view() == before
        asked = reply.status == "asked" or (asked and reply.status == "unclear")
    game.save(folder / "a.save")
    assert Game.load(folder / "a.save").view() == game.view()


@pytest.mark.parametrize("seed", range(15))
def test_any_script_can_be_played(seed, tmp_path):
    play_at_random(seed, tmp_path)
