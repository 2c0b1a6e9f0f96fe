"""`doctor`: a live check of everything that a run needs."""

import asyncio
import time

from ..core.checks import Check
from ..core.errors import TallyloomError
from ..core.model import Gateway
from ..core.storage import Caller, Store
from ..graph.checkpoints import open_checkpoints
from ..graph.services import open_services
from ..nodes.services import Services
from .output import printable


async def run_doctor(databases: list[str]) -> int:
    try:
        async with open_services(databases=databases) as services, open_checkpoints(services):
            live = await asyncio.gather(_model(services.gateway), services.databases.check(), services.registry.check())
            checks = [*await _local(await services.for_run(Caller(), "")), live[0], *live[1], *live[2]]
    except TallyloomError as error:
        checks = [Check("FAIL", "settings", str(error))]
    for verdict, name, detail in checks:
        print(printable(f"{verdict:<5}{name:<12} {detail}"))
    return int(any(verdict == "FAIL" for verdict, _, _ in checks))


async def _local(services: Services) -> list[Check]:
    rows = await (await services.library.warehouse([])).query("select version()")
    return [
        Check("ok", "home", str(services.settings.home)),
        await _store(services.store),
        Check("ok", "tables", f"DuckDB {rows.rows[0][0]}"),
        Check("ok", "intents", ", ".join(services.intents.by_name)),
        *(Check("FAIL", "intents", f"skipped {reason}") for reason in services.intents.skipped),
    ]


async def _store(store: Store) -> Check:
    if store.mismatch:
        return Check("FAIL", "store", store.mismatch.en)
    version = await store.database.read(lambda connection: connection.dialect.server_version_info or ())
    name = "PostgreSQL" if store.database.is_postgres else "SQLite"
    return Check("ok", "store", f"{name} {'.'.join(map(str, version))} at {store.database.place}")


async def _model(gateway: Gateway) -> Check:
    if gateway.incomplete:
        return Check("FAIL", "model", gateway.incomplete.en)
    if not gateway.configured:
        return Check(
            "off", "model", "Reports are composed by rules. Set OPENAI_BASE_URL, OPENAI_API_KEY and LLM_MODEL."
        )
    await gateway.warm()
    started = time.monotonic()
    try:
        await gateway.check()
    except TallyloomError as error:
        return Check("FAIL", "model", str(error))
    names = " and ".join(dict.fromkeys([gateway.name, gateway.fast_name]))
    return Check("ok", "model", f"{names} at {gateway.address} answered in {time.monotonic() - started:.1f} s")
