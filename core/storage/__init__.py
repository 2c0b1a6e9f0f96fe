"""Tallyloom's own state: one SQL database, and one file store in the home folder."""

import logging
import sqlite3
from pathlib import Path

from sqlalchemy.exc import DatabaseError

from ..errors import BadInput
from ..settings import Settings
from ..words import Words
from . import knowledge, memory, shop
from .actions import Actions
from .counters import Counters
from .database import LOCAL, Caller, Database
from .documents import Documents
from .errors import storage_fault
from .files import Files
from .intake import Intake
from .journal import Journal
from .pairing import mismatch
from .queue import Queue
from .spending import Spending
from .threads import ThreadStore
from .uploads import Uploads

__all__ = ["LOCAL", "Caller", "Store", "knowledge", "memory", "open_store", "shop"]

_say = Words(__file__)
_log = logging.getLogger(__name__)


class Store:
    """Opening it blocks."""

    def __init__(self, home: Path, url: str | None = None, lease_seconds: float = 10) -> None:
        self.database = Database(home, url, lease_seconds)
        self.mismatch = self.database.at_once(lambda connection: mismatch(connection, home))
        """Why the home folder and the database may not belong together."""
        self.files = Files(home / "files")
        self.journal = Journal(self.database)
        self.intake = Intake(self.database)
        self.queue = Queue(self.database)
        self.threads = ThreadStore(self.database)
        self.spending = Spending(self.database)
        self.documents = Documents(self.database)
        self.uploads = Uploads(self.database)
        self.actions = Actions(self.database, self.journal)
        self.counters = Counters(self.database)

    def close(self) -> None:
        self.database.close()


def open_store(settings: Settings) -> Store:
    """The one that the settings name. Blocks."""
    home = settings.home
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        store = Store(home, settings.own_url, settings.lease_seconds)
    except (OSError, DatabaseError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", None) or getattr(error, "orig", error)
        unusable = BadInput(_say("bad_home", home=home, reason=reason), _say("bad_home_remedy"))
        raise storage_fault(error) or unusable from None
    if store.mismatch:
        _log.warning("%s", store.mismatch.en)
    return store
