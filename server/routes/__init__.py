"""The routes, a file for each subject. The gate has already said who is calling."""

from . import (
    asking,
    console,
    downloads,
    knowledge,
    memory,
    pages,
    runs,
    session,
    shop,
    sockets,
    status,
    threads,
    uploads,
    widget,
)

_ANALYSTS = (asking, uploads, runs, downloads, sockets, threads, knowledge, memory, session, status, console)

ROUTERS = [subject.router for subject in (*_ANALYSTS, pages, shop, widget)]
