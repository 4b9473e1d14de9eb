"""Who is caught off guard as an encounter begins."""

from tenfoot.model.events import Entered
from tenfoot.model.events.meeting import Fumbled
from tenfoot.model.state import Band
from tenfoot.play import light, livestock, monsters
from tenfoot.rules.referee import Referee


def roll(ref: Referee, bands: list[Band], entered: Entered | None) -> tuple[bool, bool]:
    """Whether the party is surprised, and whether the monsters are."""
    rules, hiding = ref.rules.encounters, ref.party.hiding
    flags = {word for band in bands for word in band.flags}
    for band in bands:
        monsters.flag(ref, band, "scouted", False)
        monsters.flag(ref, band, "alert", False)
        monsters.flag(ref, band, "lurking", False)
    if all("invisible" in member.conditions for member in ref.able()):
        return False, True
    ours = rules.surprise_in_haste if entered and ref.party.gait != "cautious" else rules.surprise
    ours = max(ours, *(int(ref.stats_of(band.kind).written.get("stealth", 0)) for band in bands))
    ours = max(ours, rules.surprise_by_stealth * ("lurking" in flags))
    ours -= livestock.best(ref, "sentry")
    stealthy = hiding or bool(entered and entered.quiet)
    theirs = rules.surprise_by_stealth if stealthy else rules.surprise
    party_ready = hiding or "scouted" in flags or any("watchful" in one.conditions for one in ref.able())
    foes_ready = bool({"alert", "lurking"} & flags) or (not hiding and _gives_warning(ref, entered))
    foes_ready |= any("watchful" in one.conditions for band in bands for one in ref.monsters_of(band))
    # Those who have watched each other go by are not startled to meet again.
    if all(band.attitude == "wary" and "acquainted" in band.flags for band in bands):
        party_ready, foes_ready = True, foes_ready or not stealthy
    return (
        not party_ready and _caught(ref, ours, "party"),
        not foes_ready and _caught(ref, theirs, ref.kind(bands[0].kind).name),
    )


def _caught(ref: Referee, odds: int, side: str) -> bool:
    return ref.dice.chance(odds, 6, "surprise", side, secret=True).passed


def _gives_warning(ref: Referee, entered: Entered | None) -> bool:
    shows_light = not (ref.room.lit or all(flame.tagged("discreet") for flame in light.burning(ref)))
    betrayed = ref.rules.encounters.light_gives_warning and shows_light and not (entered and entered.door)
    return betrayed or bool(entered and entered.noisy)


def fumble(ref: Referee) -> None:
    """Where the game has it, the surprised may drop a light, or a weapon that takes a round to get back."""
    odds = ref.rules.encounters.fumble
    for member in ref.able() if odds else ():
        if not ref.dice.chance(odds, 6, "fumble", member.name, secret=True).passed:
            continue
        if light.flames(ref, member):
            light.set_down(ref, member, "dropped")
        else:
            ref.set_timer("fumble", member.id, 2 * ref.rules.combat.round_seconds)
            ref.emit(Fumbled(ref.name(member)))
