"""Log records that say which run they came from."""

import datetime as dt
import logging
from contextvars import ContextVar

RUN_ID: ContextVar[str] = ContextVar("tallyloom_run_id", default="-")


class RunFilter(logging.Filter):
    """On a handler, it lets the format use `%(run_id)s`."""

    def filter(self, record: logging.LogRecord) -> bool:
        record.run_id = RUN_ID.get()
        return True


class _Format(logging.Formatter):
    def formatTime(self, record: logging.LogRecord, datefmt: str | None = None) -> str:
        return dt.datetime.fromtimestamp(record.created).astimezone().isoformat(timespec="milliseconds")


def start_logging() -> None:
    """For a server or a worker, which has the process to itself."""
    handler = logging.StreamHandler()
    handler.addFilter(RunFilter())
    handler.setFormatter(_Format("%(asctime)s %(levelname)s run=%(run_id)s %(message)s"))
    # Libraries stay at warnings, since an HTTP client's lines hold addresses with keys in them.
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("tallyloom").setLevel(logging.INFO)
