"""An adventure compiles the same however its file was saved."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from tenfoot.game.library import load_adventure
from tenfoot.language import AdventureError

SOURCE = """\
adventure Le Café
  | Shut for good.
room 1. Café
  | Chairs on tables.
  lit, safe  # for now
  north to Cellar through oak door, locked by brass key
  here: 1d2+1 giant rats, asleep
  thing brass key
    text: "Room # 4"
    on take or drop, 1 in 2:
      if player is in Café and not marked seen: mark seen
      otherwise: roll on Noises
room 2. Cellar
table Noises, d4
  1-3: "A drip."
  4: give 5 coins to player
"""
KEYWORDS = (
    r"\b(adventure|room|lit|safe|north|to|through|locked by|here|thing|take|or|if|is|mark|give|coins)\b"
)


def indented(unit):
    return re.sub(r"(?m)^(?:  )+", lambda found: unit * (len(found[0]) // 2), SOURCE)


def quoted(opening, closing):
    return re.sub(r'"(.*)"', rf"{opening}\1{closing}", SOURCE)


SAVED = {
    "byte order mark": SOURCE.encode("utf-8-sig"),
    "CRLF": SOURCE.replace("\n", "\r\n").encode(),
    "CR": SOURCE.replace("\n", "\r").encode(),
    "CRLF converted twice": SOURCE.replace("\n", "\r\r\n").encode(),
    "UTF-16": SOURCE.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 LE with no mark": SOURCE.encode("utf-16-le"),
    "UTF-16 BE with no mark": SOURCE.encode("utf-16-be"),
    "Windows-1252": quoted("\u201c", "\u201d").encode("cp1252"),
    "no final newline": SOURCE.rstrip().encode(),
    "end-of-file mark": (SOURCE + "\x1a").encode(),
    "trailing spaces": SOURCE.replace("\n", " \t\n").encode(),
    "blank lines": SOURCE.replace("\n", "\n \n").encode(),
    "tabs": indented("\t").encode(),
    "one space": indented(" ").encode(),
    "seven spaces": indented(" " * 7).encode(),
    "tabs and spaces": indented("    ").replace("\n        ", "\n\t\t").encode(),
    "all indented": re.sub(r"(?m)^", "    ", SOURCE).encode(),
    "no-break spaces": SOURCE.replace(" ", "\u00a0").encode(),
    "narrow spaces": SOURCE.replace(" ", "\u202f").encode(),
    "curly quotes": quoted("\u201c", "\u201d").encode(),
    "one curly quote": quoted('"', "\u201d").encode(),
    "German quotes": quoted("\u201e", "\u201c").encode(),
    "guillemets": quoted("\u00ab", "\u00bb").encode(),
    "en dash": SOURCE.replace("1-3", "1\u20133").encode(),
    "separate accents": SOURCE.replace("é", "e\u0301").encode(),
    "soft hyphens": SOURCE.replace("Cellar", "Cel\u00adlar").encode(),
    "keywords in capitals": re.sub(KEYWORDS, lambda found: found[0].upper(), SOURCE).encode(),
    "space before colons and commas": re.sub("([:,])", r" \1", SOURCE).encode(),
    "no space after colons and commas": re.sub("([:,]) ", r"\1", SOURCE).encode(),
}


def loaded(path: Path, data: bytes):
    path.write_bytes(data)
    return replace(load_adventure(path), source=None, positions={})


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_a_file_compiles_the_same_however_it_was_saved(tmp_path, data):
    adventure = loaded(tmp_path / "saved.adv", data)
    assert adventure.title == "Le Café"
    assert adventure.things["le-cafe/cafe/brass key"].notes == {"text": "Room # 4"}
    assert adventure == loaded(tmp_path / "plain.adv", SOURCE.encode())


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"PK\x03\x04....", "word processor"),
        (b"{\\rtf1 adventure}", "rich text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81", "Save it as UTF-8"),
        (b"", "needs a title"),
    ],
)
def test_a_file_that_is_not_an_adventure_says_what_it_is(tmp_path, data, message):
    with pytest.raises(AdventureError, match=message):
        loaded(tmp_path / "saved.adv", data)


def test_a_folder_is_one_adventure(tmp_path):
    (tmp_path / "a.adv").write_text("adventure Two\nroom Hall\n  north to Yard")
    (tmp_path / "b.ADV").write_text("room Yard")
    (tmp_path / ".b.adv").write_text("room Yard")
    assert list(load_adventure(tmp_path).rooms) == ["two/hall", "two/yard"]


def test_each_file_of_a_folder_reports_its_own_mistakes(tmp_path):
    (tmp_path / "a.adv").write_text("adventure Two\nroom Hall\n  saef")
    (tmp_path / "b.adv").write_text("room Hall")
    with pytest.raises(AdventureError) as caught:
        load_adventure(tmp_path)
    first, second = caught.value.problems
    assert [(Path(each.file).name, each.line) for each in (first, second)] == [("a.adv", 3), ("b.adv", 1)]
    assert second.message.endswith(f"at line 2 of {tmp_path / 'a.adv'}.")


@pytest.mark.parametrize("name", ["nowhere.adv", "~draft.adv", "", "a\0b"])
def test_a_name_that_is_no_file_is_not_found(name):
    with pytest.raises(AdventureError, match="no such adventure"):
        load_adventure(name)
