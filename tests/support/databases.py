"""Real databases for tests. Import the fixtures `dialect` and `open_database` where they are needed.

Each server starts on first use, once a process, on a free port in a temporary folder.
"""

import atexit
import contextlib
import functools
import itertools
import os
import shutil
import signal
import sqlite3
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from tallyloom.core.settings import Settings
from tallyloom.core.storage import Caller
from tallyloom.core.storage.database import Database
from tallyloom.retrieval.databases import Databases
from tests.support.programs import free_port, require

DIALECTS = ("sqlite", "mysql", "postgres")
PASSWORD = "loom-Secret-4417"
_numbers = itertools.count(1)


class Server:
    def __init__(self, dialect):
        self.dialect, self.port = dialect, free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="tallyloom-db-"))
        # Neither server runs as root.
        self._user = {"user": 65534, "group": 65534, "extra_groups": []} if os.geteuid() == 0 else {}
        if self._user:
            os.chown(self.folder, 65534, 65534)
        self._process = None
        atexit.register(self._remove)
        self._command = self._mariadb() if dialect == "mysql" else self._postgres()
        self.start()

    def url(self, name):
        return (
            f"{'mysql' if self.dialect == 'mysql' else 'postgresql'}://tester:{PASSWORD}@127.0.0.1:{self.port}/{name}"
        )

    def connect(self, name=None):
        """A connection that may write, and commits each statement."""
        login = {"host": "127.0.0.1", "port": self.port, "user": "tester", "password": PASSWORD, "autocommit": True}
        if self.dialect == "postgres":
            import psycopg

            return psycopg.connect(dbname=name or "postgres", **login)
        import pymysql

        return pymysql.connect(database=name, client_flag=pymysql.constants.CLIENT.MULTI_STATEMENTS, **login)

    def run(self, script, name=None):
        """Gives the rows of a lone SELECT."""
        with self.connect(name) as connection, connection.cursor() as cursor:
            cursor.execute(script)
            rows = list(cursor.fetchall()) if cursor.description else []
            while cursor.nextset():
                pass
            return rows

    def start(self):
        with (self.folder / "log").open("ab") as log:
            self._process = subprocess.Popen(self._command, stdout=log, stderr=log, cwd=self.folder, **self._user)
        deadline = time.monotonic() + 120
        while True:
            with contextlib.suppress(Exception):
                return self.run("SELECT 1")
            assert self._process.poll() is None, (self.folder / "log").read_text(errors="replace")
            assert time.monotonic() < deadline, "the database never answered"
            time.sleep(0.1)

    def stop(self):
        if self._process:
            self._process.send_signal(signal.SIGKILL if self.dialect == "mysql" else signal.SIGQUIT)
            self._process.wait()

    def _remove(self):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def _prepare(self, *command):
        done = subprocess.run(command, capture_output=True, text=True, cwd=self.folder, **self._user)
        assert done.returncode == 0, done.stdout + done.stderr

    def _file(self, name, text):
        (self.folder / name).write_text(text)
        (self.folder / name).chmod(0o644)
        return self.folder / name

    def _mariadb(self):
        server = shutil.which("mariadbd", path="/usr/sbin") or require("mariadbd")
        small = ["--no-defaults", f"--datadir={self.folder}/data", "--innodb-log-file-size=4M"]
        small += ["--innodb-buffer-pool-size=16M", "--innodb-flush-log-at-trx-commit=0", "--debug-no-sync"]
        self._prepare(require("mariadb-install-db"), *small, "--skip-test-db", "--skip-name-resolve")
        grant = f"GRANT ALL ON *.* TO tester@'%' IDENTIFIED BY '{PASSWORD}' WITH GRANT OPTION;\n"
        place = [f"--port={self.port}", "--bind-address=127.0.0.1", f"--socket={self.folder}/socket"]
        options = ["--skip-name-resolve", "--character-set-server=utf8mb4", f"--init-file={self._file('init', grant)}"]
        return [server, *small, *place, *options]

    def _postgres(self):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        initdb, data = debian[-1] if debian else Path(require("initdb")), self.folder / "data"
        login = ["-U", "tester", "-A", "password", f"--pwfile={self._file('password', PASSWORD)}"]
        self._prepare(initdb, "-D", data, "--no-sync", "-E", "UTF8", "--locale=C", *login)
        options = ["-F", "-c", "shared_buffers=16MB", "-c", "jit=off", "-c", "timezone=UTC"]
        return [initdb.with_name("postgres"), "-D", data, "-h", "127.0.0.1", "-p", str(self.port), "-k", "", *options]


@functools.cache
def server(dialect):
    return Server(dialect)


def create(dialect, script, name="shop"):
    """The URL of a new database called `name` to Tallyloom, made by these statements."""
    unique = f"{name}_{next(_numbers)}"
    if dialect == "sqlite":
        path = Path(f"{unique}.db").absolute()
        with contextlib.closing(sqlite3.connect(path)) as connection:
            connection.executescript(f"PRAGMA synchronous = OFF; {script}")
        return f"sqlite:///{path}?name={name}"
    server(dialect).run(f"CREATE DATABASE {unique}")
    server(dialect).run(script, unique)
    return f"{server(dialect).url(unique)}?name={name}"


def change(url, script):
    """Runs statements on a database that `create` made, with the right to write."""
    place = url.partition("?")[0]
    if url.startswith("sqlite"):
        with contextlib.closing(sqlite3.connect(place.removeprefix("sqlite:///"))) as connection:
            connection.executescript(script)
    else:
        server("mysql" if url.startswith("mysql") else "postgres").run(script, place.rpartition("/")[2])


@functools.cache
def _template():
    server("postgres").run("CREATE DATABASE own")
    from tallyloom.graph.postgres_saver import SharedSaver

    with contextlib.closing(Database(Path(), server("postgres").url("own"))) as database:
        database.at_once(lambda connection: SharedSaver(database).on(connection).setup())
    return "own"


def own_database(*, empty=False):
    """The URL of a new database for Tallyloom's own state. Unless `empty`, it is a copy of one that is set up."""
    name = f"own_{next(_numbers)}"
    server("postgres").run(f"CREATE DATABASE {name} TEMPLATE {'template0' if empty else _template()}")
    return server("postgres").url(name)


def own_rows(home, query, file="tallyloom.sqlite"):
    """Runs a statement on whichever database the test keeps its state in."""
    if url := os.environ.get("TALLYLOOM_DATABASE_URL"):
        from psycopg.types.string import TextLoader

        with server("postgres").connect(url.rpartition("/")[2]) as connection:
            connection.adapters.register_loader("json", TextLoader)
            cursor = connection.execute(query)
            return cursor.fetchall() if cursor.description else []
    with contextlib.closing(sqlite3.connect(home / file, timeout=60)) as connection, connection:
        return connection.execute(query).fetchall()


@contextlib.contextmanager
def on_postgres(monkeypatch):
    url = own_database()
    monkeypatch.setenv("TALLYLOOM_DATABASE_URL", url)
    yield url
    server("postgres").run(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")


@pytest.fixture(params=DIALECTS)
def dialect(request):
    return request.param


@pytest.fixture
async def open_database():
    """`open_database(url)` gives a `Database` under the settings of the moment, and closes it after the test."""
    opened = []

    def open_one(url):
        opened.append(Databases(Settings(), [url]))
        return opened[-1].of(Caller())[0]

    yield open_one
    for databases in opened:
        await databases.aclose()


SHOP = """
CREATE TABLE customers (id int PRIMARY KEY, name varchar(40), city varchar(40), phone varchar(20));
CREATE TABLE products (id int PRIMARY KEY, title varchar(40), colour varchar(20), price decimal(8, 2));
CREATE TABLE orders (
  id int PRIMARY KEY, customer_id int, placed date, status varchar(20), freight decimal(8, 2),
  FOREIGN KEY (customer_id) REFERENCES customers (id)
);
CREATE TABLE order_items (
  order_id int, product_id int, qty int, PRIMARY KEY (order_id, product_id),
  FOREIGN KEY (order_id) REFERENCES orders (id), FOREIGN KEY (product_id) REFERENCES products (id)
);
CREATE TABLE salaries (name varchar(40), pay int);
INSERT INTO customers VALUES
  (1, 'Ann', 'Leeds', '555-0101'), (2, 'O''Neil', 'York', '555-0102'), (3, '李雷', '杭州', NULL);
INSERT INTO products VALUES (1, 'Linen dress', 'Navy', 40.50), (2, 'Wool coat', 'Camel', 120);
INSERT INTO orders VALUES
  (1, 1, '2025-01-05', 'PAID', 5), (2, 1, '2025-02-10', 'PAID', 6), (3, 3, '2025-02-11', 'VOID', 7);
INSERT INTO order_items VALUES (1, 1, 2), (1, 2, 1), (2, 1, 4), (3, 2, 1);
INSERT INTO salaries VALUES ('Boss', 987654);
"""
"""A made-up shop, in SQL that all three read."""


@functools.cache
def _shared_shop(dialect):
    return create(dialect, SHOP)


@pytest.fixture
def shop(dialect):
    """The URL of `SHOP`. Tests share it, so they must not change it."""
    return create(dialect, SHOP) if dialect == "sqlite" else _shared_shop(dialect)
