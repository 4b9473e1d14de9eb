"""The start menu's last question, which is the only one without numbers."""

import pytest

from table import Scripted, start
from tenfoot.cli import menu


def test_one_takes_the_ready_made_party_as_enter_does():
    by_number, by_enter = (menu.offer(Scripted("1", "3", answer)) for answer in ("1", ""))
    assert by_number.view().party == by_enter.view().party


@pytest.mark.parametrize("number", ["2", "12", "-3"])
def test_a_bare_number_is_named_as_no_class(number):
    with pytest.raises(ValueError, match=f"no class '{number}'"):
        start("room Hall\n", party=f"fighter, {number}")
