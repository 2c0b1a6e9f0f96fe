"""gpt-researcher with its defaults. Its Tavily address is fixed in its code, and its tokenizer is a download."""

import asyncio
import logging
import os
from types import SimpleNamespace

import tiktoken
from gpt_researcher import GPTResearcher
from gpt_researcher.retrievers import TavilySearch
from timing import obey

tiktoken.get_encoding = tiktoken.encoding_for_model = lambda name: SimpleNamespace(encode=str.split)
logging.disable(logging.INFO)
_made = TavilySearch.__init__


def _redirected(self: TavilySearch, *args: object, **options: object) -> None:
    _made(self, *args, **options)
    self.base_url = f"{os.environ['TAVILY_BASE_URL']}/search"


TavilySearch.__init__ = _redirected


async def ask(question: str) -> str:
    researcher = GPTResearcher(question, verbose=False)
    await researcher.conduct_research()
    return await researcher.write_report()


asyncio.run(obey(ask))
