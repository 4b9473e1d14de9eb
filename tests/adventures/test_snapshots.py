"""Every shipped playthrough, against its transcript in the adventure's `snapshots` folder."""

import json
import os
import subprocess
import sys

import pytest

from tenfoot import Game, folders
from tenfoot.authoring.playthroughs import Playthrough, extension

SCRIPTS = sorted(folders.shipped("adventures").glob("*/playthroughs/*.play"))
each_script = pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: f"{path.parts[-3]}-{path.stem}")


# The plugin does the same, but is there only once Tenfoot has been installed.
@each_script
def test_the_transcript_is_unchanged(script, snapshot):
    extension.check(script, snapshot)


@each_script
def test_saving_and_reloading_after_every_command_changes_nothing(script, tmp_path):
    def reload(game):
        game.save(tmp_path / "game.save")
        return Game.load(tmp_path / "game.save", author="author: yes" in script.read_text(encoding="utf-8"))

    assert Playthrough.read(script).run(reload) == Playthrough.read(script).run()


@pytest.mark.parametrize("hash_seed", ["1", "4242"])
def test_hash_order_changes_nothing(hash_seed):
    program = (
        "import json, pathlib, sys; from tenfoot.authoring.playthroughs import Playthrough;"
        "print(json.dumps([Playthrough.read(pathlib.Path(path)).run() for path in sys.argv[1:]]))"
    )
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    output = subprocess.check_output([sys.executable, "-c", program, *SCRIPTS], env=environment)
    assert json.loads(output) == [Playthrough.read(script).run() for script in SCRIPTS]
