"""Hearing, through PostgreSQL's LISTEN, of what other processes have stored."""

import asyncio
import contextlib

import psycopg

from .address import Address
from .news import News
from .sql import CHANNEL

_RETRY_SECONDS = 0.5


async def listen(address: Address, news: News) -> None:
    """Until it is cancelled. Those who wait also poll, so a lost connection only delays them."""
    while True:
        with contextlib.suppress(psycopg.Error):
            async with await psycopg.AsyncConnection.connect(address.conninfo, autocommit=True) as connection:
                await connection.execute(f"listen {CHANNEL}")
                news.tell_all()  # for what was announced while nobody listened
                async for notice in connection.notifies():
                    news.tell(notice.payload)
        await asyncio.sleep(_RETRY_SECONDS)
