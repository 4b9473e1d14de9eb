"""The manual keeps up with the engine."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import tenfoot
from tenfoot.dungeons.order import Order
from tenfoot.game import generated

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def test_each_games_page_is_its_rule_reference(rules):
    """In a new process, as `tenfoot rules` is, with nothing imported that a game would need."""
    program = f"import printing; print(printing.page('{rules}'), end='')"
    command = [sys.executable, "-X", "utf8", "-c", program]
    made = subprocess.run(
        command, cwd=ROOT / "tests/reference", capture_output=True, encoding="utf-8", check=True
    )
    assert (ROOT / f"docs/rules/{rules}.md").read_text("utf-8") == made.stdout, (
        "run tests/reference/printing.py"
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        headings = re.findall(r"(?m)^#+ (.+)", path.read_text("utf-8")) if anchor else [""]
        assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings], target


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if page.relative_to(ROOT).as_posix() not in readme] == []


def test_the_api_is_what_its_page_says():
    page, game = (
        (ROOT / "docs/api.md").read_text("utf-8"),
        tenfoot.Game(tenfoot.load_adventure("tallow-deep")),
    )
    assert {name for name in dir(game) if name[0] != "_"} == set(re.findall(r"`[gG]ame\.(\w+)", page))
    assert [name for name in (*tenfoot.__all__, *tenfoot.Reply.__struct_fields__) if name not in page] == []


def test_a_view_has_the_fields_that_its_page_promises():
    table = (ROOT / "docs/api.md").read_text("utf-8").partition("## View")[2].partition("\n## ")[0]
    view = tenfoot.Game(tenfoot.load_adventure("tallow-deep")).view()
    parts = {"scene": (view.scene, *view.scene.exits), "party": view.party, "things": view.things}
    rows = re.findall(r"(?m)^\| (`.+?) \| (.+) \|$", table)
    assert len(rows) == 10
    for fields, holds in rows:
        assert all(hasattr(view, name) for name in re.findall(r"`(\w+)`", fields))
        for name in re.findall(r"`([a-z_]+)`", holds):
            assert any(hasattr(part, name) for part in parts[fields.strip("`")])


def test_the_example_of_a_theme_makes_a_dungeon(tmp_path):
    example = re.findall(r"(?s)```toml\n(.+?)```", (ROOT / "docs/dungeons.md").read_text("utf-8"))[0]
    (tmp_path / "bakery.toml").write_text(example, "utf-8")
    assert (
        "gingerbread man" in generated.made(Order("bakery", 1, 30, 1), more=[tmp_path / "bakery.toml"]).text
    )
