import pytest

from tenfoot.authoring.playthroughs import Playthrough, PlaythroughError

ADVENTURE = (
    "adventure Test\nroom Hall\n  lit\n  north to Yard through gate, stuck\nroom Yard\n  | Weeds.\n  lit\n"
)
SCRIPT = "# Gets out.\nrules: venom\nseed: 3\nparty: fighter\ndice: force 6 1\n"
SCRIPT += "> n\nforbid: weeds\n> n\nexpect: WEEDS\nroom: Yard\n"


@pytest.fixture
def run(tmp_path):
    (tmp_path / "test.adv").write_text(ADVENTURE)
    (tmp_path / "playthroughs").mkdir()

    def run(script, **saved):
        path = tmp_path / "playthroughs" / "out.play"
        path.write_text(script, **saved)
        return Playthrough.read(path).run()

    return run


def test_a_script_gives_a_transcript(run):
    transcript = run(SCRIPT)
    assert "You lead Brand the fighter, under Venom and Stone." in transcript
    assert transcript.endswith("Yard\nWeeds.\nExits: south (gate, to Hall).\n")
    assert transcript.count("\n> n\n") == 2


def test_a_script_with_no_seed_plays_the_same_every_time(run):
    assert run("> n\n> about\n") == run("seed: 1\n> n\n> about\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_script_reads_the_same_however_it_was_saved(run, encoding):
    untidy = SCRIPT.replace("rules:", "\tRules :").replace("> n", ">\u00a0n  ").rstrip()
    assert run(untidy, encoding=encoding, newline="\r\n").replace("\u00a0", " ") == run(SCRIPT)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("expect: WEEDS", "expect: roses", 'out.play:9:1: "roses" did not appear, with seed 3'),
        ("force 6 1", "force 1", 'out.play:7:1: "weeds" appeared'),
        ("# Gets out.", "forbid: bursts", 'out.play:1:1: "bursts" appeared'),
        ("room: Yard", "mode: ended", "out.play:10:1: The mode was exploring, not ended"),
        ("room: Yard", "expcet: x", "out.play:10:1: .* Did you mean 'expect'"),
        ("room: Yard", "seed: 4", "out.play:10:1: Give the seed once"),
        ("seed: 3", "seed: three", "out.play:3:1: The seed is a whole number"),
        ("venom", "chess", "out.play:2:1: There is no game called 'chess'"),
        ("fighter", "bard", "out.play:4:1: This game has no class 'bard'"),
        ("force 6 1", "6", "out.play:5:1: Give a purpose and faces"),
    ],
)
def test_a_failure_names_its_line(run, old, new, message):
    with pytest.raises(PlaythroughError, match=message):
        run(SCRIPT.replace(old, new))
