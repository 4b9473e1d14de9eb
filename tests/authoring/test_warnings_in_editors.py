"""An editor underlines the checker's warnings as well as errors."""

from tenfoot.authoring.editing.drafts import diagnose
from tenfoot.model.adventure import Source


def test_an_unreachable_room_is_a_warning():
    found = diagnose(Source("a.adv", {"a.adv": "adventure A\nroom Hall\nroom Attic\n"}))
    assert [(severity, each.code, each.line) for severity, each in found] == [
        ("warning", "unreachable-room", 3)
    ]
