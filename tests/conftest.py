import pytest

from tenfoot import rulesets


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real saves or history."""
    monkeypatch.setenv("TENFOOT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(params=rulesets.NAMES)
def rules(request):
    return request.param
