"""What the party is short of."""

from collections import Counter

from tenfoot.play import light, provisions
from tenfoot.play.town import packing
from tenfoot.rules.referee import HOUR, Referee


def shortfall(ref: Referee) -> Counter[str]:
    """What would bring the party back to a sensible stock, the most pressing first."""
    town, torch, lantern = ref.rules.town, ref.gear["torch"], ref.gear["lantern"]
    wanted = Counter({torch.gear: town.lot(torch.gear) - packing.held(ref, torch.gear)})
    dark = town.stock_hours * HOUR - light.in_store(ref) - max(0, wanted[torch.gear]) * torch.burns
    if ref.party_has(lantern.gear):
        wanted[lantern.fuel] = max(
            -(-dark // lantern.burns), town.stock_flasks - packing.held(ref, lantern.fuel)
        )
    elif dark > 0:
        wanted[torch.gear] = max(0, wanted[torch.gear]) - (-dark // torch.burns)
    wanted["ration"] = town.stock_days * len(provisions.eaters(ref)) - packing.held(ref, "ration")
    wanted["waterskin"] = bool(provisions.eaters(ref)) and not ref.party_has("waterskin")
    if ref.rules.combat.counts_ammunition:
        weapons = ref.rules.catalogue.weapons
        bows = Counter(
            weapons[item.spec.gear].ammunition for item in ref.carried() if item.spec.gear in weapons
        )
        for shot in sorted(filter(None, bows)):
            wanted[shot] = town.stock_shots * min(bows[shot], len(ref.living())) - packing.held(ref, shot)
    return Counter({gear: int(count) for gear, count in wanted.items() if count > 0})
