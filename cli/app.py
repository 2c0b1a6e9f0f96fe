"""The commands and their flags. Each imports its work when it runs, so that `--help` is quick."""

import asyncio
import io
import sys
from pathlib import Path
from typing import Annotated

import typer

from . import access, kb, memory, shop, upkeep

app = typer.Typer(
    help="An AI analyst for online shops. Exit status: 0 done, 1 failed, 2 bad input, 3 waiting for an answer.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.add_typer(kb.app, name="kb")
app.add_typer(memory.app, name="memory")
app.add_typer(shop.app, name="shop")
app.add_typer(upkeep.app)
app.add_typer(access.app)

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Db = Annotated[list[str] | None, typer.Option(metavar="URL", help="A database to read. Repeatable.")]
Out = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Also write .html, .md, .pdf, .docx, .xlsx, .json or plan.json.")
]


@app.command()
def ask(
    question: str,
    file: Annotated[list[str] | None, typer.Option(metavar="PATH", help="A table or a document. Repeatable.")] = None,
    db: Db = None,
    thread: Annotated[str | None, typer.Option(metavar="ID", help="Continue this thread, or begin it.")] = None,
    plan: Annotated[Path | None, typer.Option(metavar="FILE", help="Run a saved plan.")] = None,
    review_plan: Annotated[bool, typer.Option("--review-plan", help="Pause for approval of the plan.")] = False,
    out: Out = None,
    as_json: Json = False,
) -> None:
    """Ask a question, in Chinese or English."""
    from .asking import run_ask

    raise typer.Exit(asyncio.run(run_ask(question, file or [], db or [], thread, plan, review_plan, out, as_json)))


@app.command()
def resume(
    thread: str,
    pause: Annotated[str | None, typer.Option("--id", metavar="ID", help="Which pause, if several are open.")] = None,
    answer: Annotated[str | None, typer.Option(metavar="TEXT", help="Answer a clarification.")] = None,
    approve: Annotated[bool, typer.Option("--approve", help="Approve the plan or action.")] = False,
    reject: Annotated[bool, typer.Option("--reject", help="Reject it.")] = False,
    edit: Annotated[Path | None, typer.Option(metavar="FILE", help="Run this plan or these arguments.")] = None,
    db: Db = None,
    out: Out = None,
    as_json: Json = False,
) -> None:
    """Answer a paused thread, or carry on one that was cut off."""
    from .asking import run_resume
    from .decisions import from_flags

    decision = from_flags(answer, approve, reject, edit)
    raise typer.Exit(asyncio.run(run_resume(thread, pause, decision, db or [], out, as_json)))


@app.command()
def inspect(
    file: str,
    role: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN=ROLE", help="Correct a role, also for later files with these headers."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Show how a file is read: its grain, and each column's type, role and total."""
    from .inspecting import run_inspect

    asyncio.run(run_inspect(file, role or [], as_json))


@app.command()
def doctor(db: Db = None) -> None:
    """Check the settings, the home folder, the model and every source."""
    from .doctor import run_doctor

    raise typer.Exit(asyncio.run(run_doctor(db or [])))


@app.command()
def serve(
    host: Annotated[
        str, typer.Option(help="Any but a loopback address needs API_TOKEN, JWT_SECRET or JWKS_URL.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
) -> None:
    """Serve the console and the HTTP interface."""
    from ..server.serve import run_server

    run_server(host, port)


@app.command()
def worker() -> None:
    """Do the runs that servers accept, from the PostgreSQL database at TALLYLOOM_DATABASE_URL."""
    from ..server.work import run_worker

    run_worker()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # What is piped is UTF-8 whatever the locale, and a terminal that lacks a character shows another.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        app()
    except Exception as error:
        from ..core.errors import BadInput, TallyloomError
        from ..core.words import has_chinese

        if not isinstance(error, TallyloomError):
            raise
        words = [word for word in sys.argv[1:] if not Path(word).suffix]
        print(error.problem("zh" if has_chinese("".join(words)) else "en"), file=sys.stderr)
        sys.exit(2 if isinstance(error, BadInput) else 1)
