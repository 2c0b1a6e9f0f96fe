"""A pytest plugin that spares each test work whose result is the same every time."""

import hashlib
import shutil
import ssl
from pathlib import Path

import pytest

from tallyloom.retrieval.tables import build as building

_READERS_TESTS = Path(__file__).parents[1] / "retrieval" / "tables"


@pytest.fixture(scope="session")
def _build_once(tmp_path_factory):
    folder, profiles, build = tmp_path_factory.mktemp("tables"), {}, building.build

    def build_once(source, target, corrections):
        key = hashlib.sha256(source.read_bytes() + corrections.model_dump_json().encode()).hexdigest()
        if key in profiles:
            shutil.copy(folder / key, target)
        else:
            tables = build(source, target, corrections)
            shutil.copy(target, folder / key)
            profiles[key] = tables
        return profiles[key]

    return build_once


@pytest.fixture(autouse=True)
def _tables_read_once(request, monkeypatch, _build_once):
    """A file that an earlier test loaded is copied into this test's cache. The reader's own tests always read."""
    if not request.path.is_relative_to(_READERS_TESTS):
        monkeypatch.setattr(building, "build", _build_once)


@pytest.fixture(scope="session", autouse=True)
def _no_public_certificates():
    """Each HTTP client would read them all, though no test leaves the machine."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ssl.SSLContext, "load_verify_locations", lambda *args, **options: None)
        yield
