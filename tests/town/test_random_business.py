import random

import pytest

from table import arena
from tenfoot import Game
from towns import funds, in_town, referee

LINES = """
go to town|go to town|set out|n|s|attack|attack|flee|no|wait|camp|loot|shop|price of oil|buy torches|
buy mule|buy shield for soldier|buy 2 daggers|buy rope for everyone|sell rope|sell 3 torches|sell shield|
sell mule|sell backpack|sell treasure|resupply|inn|wait 5 weeks|rest until healed|rumours|heal|temple|
raise the dead|repair osk|hirelings|hire porter|hire soldier|dismiss porter|dismiss soldier|
porter, dismiss porter|pay porter a bonus|give torch to porter|give spear to brand|recruit first bandit|
recruit orc for 8|trade|buy food|store lantern|store mule|store sword|put torch in backpack|
store backpack|deposit all|deposit 3|withdraw everything|withdraw 2 torches|drop all|charity|date|
light torch|1
""".replace("\n", "").split("|")


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_business_can_be_saved_and_leaves_no_debts(rules, seed, tmp_path):
    chance = random.Random(seed)
    game = in_town(rules, 150, arena("3 bandits, 2 orcs"), seed=seed)
    for step in range(200):
        before, line = repr(sorted(referee(game).state.characters.items())), chance.choice(LINES)
        reply = game.send(line)
        if reply.mode == "ended":
            break
        if reply.status in ("refused", "unclear"):
            assert repr(sorted(referee(game).state.characters.items())) == before, line
        assert funds(game) >= 0
        assert all(account.banked >= 0 for account in referee(game).state.accounts.values())
        assert not referee(game).contents("@counter")
        if step % 50 == 49:
            state = referee(game).state
            game.save(tmp_path / "random.save")
            game = Game.load(tmp_path / "random.save")
            assert referee(game).state == state
