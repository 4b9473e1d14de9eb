"""`tenfoot check`, as it is typed."""

import json
from pathlib import Path

import pytest

from checking.cases import CASES
from tenfoot.cli.commands import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    def run(source, *options):
        monkeypatch.chdir(tmp_path)
        Path("cave.adv").write_text(f"adventure Test\n{source}", encoding="utf-8")
        return main(["check", "cave.adv", *options]), *capsys.readouterr()

    return run


def test_every_error_is_quoted_with_a_caret_and_a_repair(run):
    status, out, err = run("room Hall\n  saef\n  north to Hal\n")
    assert (status, out) == (1, "")
    assert "cave.adv:3:3: 'saef' is not something that a room can be or have. Did you mean 'safe'?" in err
    assert err.endswith("Did you mean 'Hall'?\n    north to Hal\n             ^\n2 errors.\n")


def test_errors_as_json(run):
    status, out, _ = run("room Hall\n  saef\n", "--json", "--rules", "venom")
    (problem,) = json.loads(out)["problems"]
    assert set(problem) == {"file", "line", "column", "severity", "code", "message"}
    assert (status, problem["severity"], problem["line"]) == (1, "error", 3)
    assert json.loads(out)["winnable"] == {"venom": "unknown"}


def test_a_route_and_a_dead_end_as_json(run):
    status, out, err = run(CASES["one-way drop past the key"].source, "--json")
    data = json.loads(out)
    assert (status, err) == (0, "")
    assert data["winnable"] == {"immelore": "yes", "venom": "yes", "blueholme": "yes"}
    assert [(one["severity"], one["code"], one["line"]) for one in data["problems"]] == [
        ("warning", "dead-end", 3)
    ]
    assert data["routes"]["venom"][:2] == ["east", "take brass key"]


def test_the_report_in_words(run):
    status, out, _ = run(CASES["password"].source + 'table Omens\n  - "An owl."\n')
    assert status == 0
    assert out.splitlines() == [
        "cave.adv:8:1: warning: Nothing rolls on 'Omens'. Write 'roll on Omens' or 'wanderers: Omens'. "
        "[unused-table]",
        "    table Omens",
        "    ^",
        "",
        "A Voyage to Immelore: can be won. 'Won' comes after 2 commands.",
        "    say mellow pears. north.",
        "Venom and Stone: can be won, by the same route.",
        "Blueholme: can be won, by the same route.",
        "",
        "No errors. 1 warning.",
    ]


@pytest.mark.parametrize(("name", "status"), [("plain walk", 0), ("sealed door", 1)])
def test_strict_fails_on_a_warning(run, name, status):
    assert run(CASES[name].source, "--rules", "venom")[0] == 0
    assert run(CASES[name].source, "--rules", "venom", "--strict")[0] == status


def test_a_missing_adventure_is_an_error(capsys):
    assert main(["check", "tallow-dep", "--json"]) == 1
    out, err = capsys.readouterr()
    assert json.loads(out)["problems"][0]["code"] == "not-found"
    assert "Did you mean 'tallow-deep'?" in err
