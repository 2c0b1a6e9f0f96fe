"""Tallyloom's own state: one SQL database and one file store, in the home folder."""

from pathlib import Path

from . import knowledge, memory
from .actions import Actions
from .counters import Counters
from .database import LOCAL, Caller, Database
from .documents import Documents
from .files import Files
from .intake import Intake
from .journal import Journal
from .queue import Queue
from .spending import Spending
from .threads import ThreadStore
from .uploads import Uploads

__all__ = ["LOCAL", "Caller", "Store", "knowledge", "memory"]


class Store:
    """Opening it blocks."""

    def __init__(self, home: Path, url: str | None = None) -> None:
        self.database = Database(home, url)
        self.files = Files(home / "files")
        self.journal = Journal(self.database)
        self.intake = Intake(self.database)
        self.queue = Queue(self.database)
        self.threads = ThreadStore(self.database)
        self.spending = Spending(self.database)
        self.documents = Documents(self.database)
        self.uploads = Uploads(self.database)
        self.actions = Actions(self.database)
        self.counters = Counters(self.database)

    def close(self) -> None:
        self.database.close()
