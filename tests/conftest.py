import contextlib
import gc
import os

import pytest
from hypothesis import settings

from tests.support.orders import write_orders
from tests.support.scripted_model import ScriptedModel

SERVICES = ("TAVILY_", "BOCHA_", "SEARXNG_", "IMAGE_", "MYSQL_", "EMBEDDING_", "RERANK_", "RAGFLOW_", "API_TOKEN", "JW")

gc.set_threshold(50_000, 20, 20)  # collecting less often saves a seventh of the time

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="Keep Tallyloom's own state in PostgreSQL in every test.")


def pytest_configure(config):
    config.addinivalue_line("markers", "sqlite: it is about SQLite's files, so --postgres leaves it on SQLite")


@pytest.fixture(autouse=True)
def _switch(request, home):
    chooses = request.node.get_closest_marker("sqlite") or "backend" in request.fixturenames
    if request.config.getoption("--postgres") and not chooses:
        request.getfixturevalue("postgres")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test gets its own home and working folder, and none of the developer's settings."""
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "LLM_", "TALLYLOOM_", "LANGSMITH_", "LANGCHAIN_", *SERVICES)):
            monkeypatch.delenv(name)
    monkeypatch.setenv("TALLYLOOM_HOME", str(tmp_path / "home"))
    # A test that wants an embedder names one, so that no other downloads a model.
    monkeypatch.setenv("EMBEDDING_MODEL", "none")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def postgres(home, monkeypatch):
    """Tallyloom keeps its state in a new database on this process's PostgreSQL. Gives its URL."""
    from tests.support.databases import on_postgres

    with on_postgres(monkeypatch) as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def backend(request):
    """The test runs once on each. Gives TALLYLOOM_DATABASE_URL, which is None on SQLite."""
    return request.getfixturevalue("postgres") if request.param == "postgres" else None


@pytest.fixture
def store(home, backend):
    from tallyloom.core.storage import Store

    home.mkdir(exist_ok=True)
    with contextlib.closing(Store(home, backend)) as opened:
        yield opened


@pytest.fixture
def orders(home):
    return write_orders()


@pytest.fixture
def scripted(monkeypatch):
    """Starts a scripted model with these steps, and points the settings at it."""
    with contextlib.ExitStack() as stack:

        def start(*steps, **options):
            server = stack.enter_context(ScriptedModel(*steps, **options))
            for name, value in server.env.items():
                monkeypatch.setenv(name, value)
            return server

        yield start


@pytest.fixture
def one_at_a_time(monkeypatch):
    """No plan is asked for on a guess, so the model's calls come in a fixed order."""
    monkeypatch.setenv("LLM_CONCURRENCY", "1")
