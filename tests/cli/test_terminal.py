"""The game in a real pseudo-terminal, judged by what is on the screen."""

import os
import sys
import time
from pathlib import Path

import pytest

from tenfoot import Game, load_adventure

if sys.platform == "win32":
    pytest.skip("Windows has no pseudo-terminals", allow_module_level=True)

import pexpect
import pyte

MILL = str(Path(__file__).with_name("mill.adv"))
PLAY = ("play", MILL, "--seed", "1", "--party", "fighter, thief")
PATIENCE = 30
ROWS = 50
TAB, RIGHT, UP, CTRL_C, CTRL_D = "\t", "\x1b[C", "\x1b[A", "\x03", "\x04"


class Window:
    def __init__(self, arguments, columns, environment):
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("NO_COLOR", "PROMPT_TOOLKIT", "COLUMNS"))
        }
        self.screen = pyte.Screen(columns, ROWS)
        self.stream = pyte.ByteStream(self.screen)
        self.raw = b""
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "tenfoot", *arguments],
            env=inherited | {"TERM": "xterm", "PYTHONIOENCODING": "utf-8"} | environment,
            dimensions=(ROWS, columns),
        )
        self.child.delaybeforesend = None

    @property
    def lines(self):
        return [line.rstrip() for line in self.screen.display]

    @property
    def text(self):
        return " ".join(" ".join(self.lines).split())

    @property
    def line(self):
        """The one that the cursor is on."""
        return self.lines[self.screen.cursor.y]

    @property
    def bar(self):
        """The last line below the cursor."""
        return next((line for line in self.lines[: self.screen.cursor.y : -1] if line), "")

    def read(self):
        """Returns False once the program has ended."""
        try:
            data = self.child.read_nonblocking(65536, timeout=0.1)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.raw += data
        self.stream.feed(data)
        return True

    def until(self, holds):
        deadline = time.monotonic() + PATIENCE
        while not holds():
            assert self.read() and time.monotonic() < deadline, "\n".join(self.lines).rstrip()

    def sees(self, text):
        self.until(lambda: text in self.text)

    def prompts(self, after):
        self.until(lambda: after in self.text and self.line == ">")

    def type(self, keys):
        self.child.send(keys)

    def enter(self, line, expecting):
        self.type(line + "\r")
        self.prompts(expecting)

    def answer(self, prompt, line=""):
        self.until(lambda: self.line.endswith(prompt))
        self.type(line + "\r")

    def resize(self, columns):
        self.screen.resize(ROWS, columns)
        self.child.setwinsize(ROWS, columns)

    def style_of(self, text):
        row = next(row for row, line in enumerate(self.lines) if text in line)
        return self.screen.buffer[row][self.lines[row].index(text)]

    def status(self):
        deadline = time.monotonic() + PATIENCE
        while self.read():
            assert time.monotonic() < deadline, self.text
        assert b"Traceback" not in self.raw
        return self.child.wait()


@pytest.fixture
def window():
    opened = []

    def open_one(*arguments, columns=80, **environment):
        opened.append(Window(arguments, columns, environment))
        return opened[-1]

    yield open_one
    for each in opened:
        each.child.ptyproc.delayafterclose = 0.02
        each.child.close(force=True)


@pytest.fixture
def mill(window):
    game = window(*PLAY)
    game.prompts("Exits: north.")
    return game


def test_a_newcomer_presses_enter_through_the_menu_and_comes_back_to_the_same_game(window):
    first = window()
    first.sees("1. The Tallow Deep")
    first.answer("Press Enter for 1, or type a number:")
    first.sees("Under which rules?")
    first.answer("or type a number:")
    first.answer("or type yours:")
    first.prompts("Type HELP")
    first.enter("dice off", "Dice are not shown.")
    first.type("quit\r")
    assert first.status() == 0

    second = window()
    second.prompts("Back in The Tallow Deep")
    second.enter("dice", "Dice are not shown.")


def test_the_menu_asks_again_after_a_bad_answer_and_can_be_had_despite_a_save(window, home):
    Game(load_adventure(MILL)).save(home / "saves" / "old.save")
    menu = window("--menu")
    menu.answer("or type a number:", "99")
    menu.sees("Type a number from 1 to")
    menu.answer("or type a number:", "tallow")
    menu.sees("Under which rules?")
    menu.answer("or type a number:", "blueholme")
    menu.answer("or type yours:", "juggler")
    menu.sees("no class 'juggler'")
    menu.answer("or type yours:", "thief")
    menu.prompts("You lead Wren the thief, under Blueholme.")


def test_leaving_at_the_menu_saves_nothing(window, home):
    menu = window()
    menu.answer("or type a number:", "quit")
    assert menu.status() == 0
    assert not (home / "saves").exists()


def test_tab_completes_a_verb_and_offers_what_is_in_sight(mill):
    mill.type("inve" + TAB)
    mill.until(lambda: mill.line == "> inventory")
    mill.type(CTRL_C + "take " + TAB)
    mill.until(lambda: mill.line == "> take brass whistle")
    mill.type(CTRL_C + "ask agnes about " + TAB)
    mill.until(lambda: {"flood", "wheel"} <= set(" ".join(mill.lines[mill.screen.cursor.y + 1 :]).split()))


def test_history_outlives_the_program_and_is_suggested(mill, window):
    mill.enter("examine brass whistle", "> examine brass whistle")
    mill.type("quit\r")
    assert mill.status() == 0

    again = window()
    again.prompts("Back in The Old Mill")
    again.type("exa")
    again.until(lambda: again.line == "> examine brass whistle")
    assert again.screen.cursor.x == len("> exa")
    again.type(RIGHT)
    again.until(lambda: again.screen.cursor.x == len("> examine brass whistle"))
    again.type(CTRL_C + UP)
    again.until(lambda: again.line == "> quit")


def test_the_status_bar_follows_the_game_and_leaves_no_trail(mill):
    mill.until(lambda: mill.bar.startswith(" Brand 9/9 · Wren 4/4 │ Yard │ turn 1 │ no flame │ "))
    assert mill.bar.endswith(" gp")
    mill.type("north. light torch\r")
    mill.until(lambda: "│ Granary │ turn 1 │ torch 60 min │" in mill.bar)
    assert mill.text.count("Brand 9/9") == 1


def test_titles_are_bold_and_exits_are_coloured(mill):
    assert mill.style_of("The Old Mill").bold
    assert mill.style_of("Exits:").fg == "cyan"
    assert mill.style_of("Chaff").fg == "default"


def test_no_color_leaves_the_whole_screen_uncoloured(window):
    game = window(*PLAY, NO_COLOR="1")
    game.until(lambda: "Brand 9/9" in game.bar)
    game.type("s" + TAB)
    game.sees("search")
    cells = [cell for row in game.screen.buffer.values() for cell in row.values()]
    assert {(cell.fg, cell.bg) for cell in cells} == {("default", "default")}


def test_wrapping_and_the_status_bar_follow_a_resize(mill):
    assert "Chaff blows across the cobbles and gathers in drifts against the wall of the" in mill.lines
    mill.resize(36)
    mill.until(lambda: mill.bar == " hp 13/13 │ Yard │ no flame")
    mill.type("look\r")
    mill.until(lambda: "gathers in drifts against the wall" in mill.lines)


def test_a_very_wide_window_keeps_lines_readable(window):
    game = window(*PLAY, columns=200)
    game.prompts("Exits: north.")
    assert 90 < max(map(len, game.lines)) <= 100


def test_ctrl_c_clears_the_line_and_then_says_how_to_leave(mill):
    mill.type("north")
    mill.until(lambda: mill.line == "> north")
    mill.type(CTRL_C)
    mill.until(lambda: mill.line == ">")
    mill.type(CTRL_C)
    mill.until(lambda: "Ctrl-D" in mill.bar)
    mill.enter("places", "Yard (you are here)")
    assert "> north" not in mill.text


def test_ctrl_d_saves_and_the_next_start_continues(mill, window, home):
    mill.type("take whistle. north\r")
    mill.until(lambda: "Granary" in mill.bar)
    mill.type(CTRL_D)
    assert mill.status() == 0
    assert "Your game is saved." in mill.text

    again = window()
    again.prompts("Continuing your last game.")
    again.until(lambda: "Granary" in again.bar)
    again.enter("inventory", "brass whistle")
    assert [path.name for path in (home / "saves").glob("*.save")] == [
        "autosave-the-old-mill-blueholme-1.save"
    ]


def test_closing_the_window_loses_nothing(mill, home):
    mill.type("north\r")
    mill.until(lambda: "Granary" in mill.bar)
    mill.child.close(force=True)
    (save,) = (home / "saves").glob("*.save")
    assert Game.load(save).view().room == "Granary"


def test_a_damaged_autosave_gives_way_to_the_one_before_and_is_kept(window, home):
    path, game = home / "saves" / "autosave-mill.save", Game(load_adventure(MILL))
    game.send("north")
    game.save(path)
    game.save(path)
    path.write_text('{"tenfoot_save": 1, "rul')
    again = window()
    again.until(lambda: "Granary" in again.bar)
    assert "This save is damaged" in again.text
    again.type(CTRL_D)
    assert again.status() == 0
    assert path.read_text() == '{"tenfoot_save": 1, "rul'


def test_a_home_that_cannot_be_written_is_reported_once_and_play_goes_on(window, home):
    home.write_text("a file, where the folder should be")
    game = window(*PLAY, columns=200)
    game.prompts("Exits: north.")
    game.enter("north", "could not be saved")
    game.enter("places", "Granary (you are here)")
    assert game.text.count("could not be saved") == 1


def test_an_ascii_terminal_gets_stand_ins(window):
    game = window(*PLAY, PYTHONIOENCODING="ascii")
    game.until(lambda: game.bar.startswith(" Brand 9/9, Wren 4/4 | Yard | turn 1"))
    assert "Miller Agnes is here." in game.text


def test_plain_only_appends_and_gives_the_map_in_words(window):
    game = window(*PLAY, "--plain")
    game.prompts("Exits: north.")
    game.enter("map", "Yard (you are here): north, unexplored.")
    game.type("nor")
    game.until(lambda: game.line == "> nor")
    game.type(CTRL_C)
    game.until(lambda: game.line == ">")
    game.enter("north", "flour scoop")
    game.type(CTRL_D)
    assert game.status() == 0
    assert "Your game is saved. Start Tenfoot again to continue it." in game.lines
    assert b"\x1b" not in game.raw
    assert game.text.count("> map") == 1


def test_a_dumb_terminal_gets_no_escape_codes_but_a_drawn_map(window):
    game = window(*PLAY, TERM="dumb")
    game.prompts("Exits: north.")
    game.enter("map", "[*Yard]")
    game.type("quit\r")
    assert game.status() == 0
    assert b"\x1b" not in game.raw
