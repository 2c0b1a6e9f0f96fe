"""`tallyloom worker`: a server's runs without its routes."""

import asyncio
import logging
import os
import signal

from ..core.errors import BadInput
from ..core.settings import load_settings
from ..graph.logs import start_logging
from ..graph.runs import open_runs
from .tuning import tune_process
from .words import say

_log = logging.getLogger(__name__)


def run_worker() -> None:
    settings = load_settings()
    if not settings.own_url:
        raise BadInput(say("worker_on_sqlite"), say("worker_on_sqlite_remedy"))
    if not settings.worker_runs:
        raise BadInput(say("worker_idle"), say("worker_idle_remedy"))
    tune_process()
    start_logging()
    asyncio.run(_work())


async def _work() -> None:
    stopping = asyncio.Event()

    def stop(number: int) -> None:
        if stopping.is_set() and number == signal.SIGINT:
            os._exit(130)  # as safe as any other crash: another worker finishes the runs
        stopping.set()

    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop, number)
    async with open_runs(serve=True) as runs:
        settings, place = runs.services.settings, runs.services.store.database.place
        print(f"Working on up to {settings.worker_runs} runs at once from {place}", flush=True)
        await stopping.wait()
        _log.info("Stopping. Runs have %g s to finish; Ctrl-C again stops at once.", settings.drain_seconds)
