"""`prune`, `backup` and `trace`, which may run beside a server, and `migrate`."""

import asyncio
from pathlib import Path
from typing import Annotated, Literal

import typer

app = typer.Typer()


@app.command()
def prune(
    days: Annotated[
        float | None, typer.Option("--days", "--older-than", help="By default, TALLYLOOM_RETENTION_DAYS.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only list the threads.")] = False,
) -> None:
    """Delete finished threads that are unused for so many days, and stored files that nothing needs."""
    from ..core.errors import BadInput
    from ..core.words import Words
    from ..graph.runs import open_runs

    say = Words(__file__)
    if days is not None and not 0 <= days <= 36_500:
        raise BadInput(say("bad_days"))

    async def work() -> None:
        async with open_runs() as runs:
            age = runs.services.settings.retention_days if days is None else days
            pruned = await runs.upkeep.prune(age, dry_run=dry_run)
        if dry_run and pruned.threads:
            print("\n".join(pruned.threads))
        print(say("would_prune" if dry_run else "pruned", threads=len(pruned.threads), files=pruned.files).en)
        if age is None:
            print(say("no_days").en)

    asyncio.run(work())


@app.command()
def backup(folder: Annotated[Path, typer.Argument(help="A new or empty folder.")]) -> None:
    """Copy the home folder as it is at one moment. To restore, set TALLYLOOM_HOME to the copy.

    On PostgreSQL the copy holds the database as database.dump, for pg_restore.
    """
    from ..core.settings import load_settings
    from ..core.storage.backup import DUMP, back_up
    from ..core.words import Words

    settings = load_settings()
    size = back_up(settings.home, folder, settings.own_url)
    print(Words(__file__)("backed_up", path=folder, size=f"{size / 1e6:,.1f}").en)
    if settings.own_url:
        print(f"First load {folder / DUMP} into an empty database, with pg_restore --no-owner --dbname URL.")


@app.command()
def migrate() -> None:
    """Copy the home folder's SQLite database into the empty PostgreSQL database at TALLYLOOM_DATABASE_URL."""
    from ..core.settings import load_settings
    from ..graph.moving import move

    settings = load_settings()
    place, counts = asyncio.run(move(settings))
    for table, rows in counts.items():
        if rows:
            print(f"{rows:>10,}  {table}")
    print(f"Moved to {place}. The SQLite files are as they were, and are not used while TALLYLOOM_DATABASE_URL is set.")
    print(f"Stored files stay in {settings.home}, which every server and worker must share.")


@app.command()
def trace(
    run: Annotated[str, typer.Argument(help="A run's id, or a thread's for its latest run.")],
    format: Literal["markdown", "json"] = "markdown",
) -> None:
    """Print every stage, task, model call and tool call of a run."""
    import contextlib

    from ..core.errors import BadInput
    from ..graph.runs import open_runs
    from .output import printable

    async def work() -> None:
        async with open_runs() as runs:
            latest = None
            with contextlib.suppress(BadInput):
                latest = await runs.latest(run)
            print(printable(await runs.export_trace(latest.run_id if latest else run, format)))

    asyncio.run(work())
