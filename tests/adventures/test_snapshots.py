"""Every shipped playthrough, against its transcript in the adventure's `snapshots` folder."""

import json
import os
import subprocess
import sys

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from tenfoot import Game, folders
from tenfoot.authoring.playthroughs import Playthrough

SCRIPTS = sorted(folders.shipped("adventures").glob("*/playthroughs/*.play"))
each_script = pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: f"{path.parts[-3]}-{path.stem}")


def transcript_of(script):
    return script.parent.parent / "snapshots" / f"{script.stem}.txt"


# A transcript is named for its script, where syrupy would expect the test's name.
@pytest.mark.filterwarnings(r"ignore:\s*Can not relate snapshot")
@each_script
def test_the_transcript_is_unchanged(script, snapshot):
    class Transcript(SingleFileSnapshotExtension):
        _write_mode = WriteMode.TEXT
        file_extension = "txt"

        @classmethod
        def dirname(cls, *, test_location):
            return str(transcript_of(script).parent)

        @classmethod
        def get_snapshot_name(cls, *, test_location, index=0):
            return script.stem

    assert Playthrough.read(script).run() == snapshot(extension_class=Transcript)


@each_script
def test_saving_and_reloading_after_every_command_changes_nothing(script, tmp_path):
    def reload(game):
        game.save(tmp_path / "game.save")
        return Game.load(tmp_path / "game.save")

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
