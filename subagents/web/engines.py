"""Tavily, Bocha and SearXNG behind one interface."""

import datetime as dt
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any
from urllib.parse import unquote, urlsplit

from ...core.imports import imported
from ...core.settings import Settings
from ...core.words import Words, has_chinese
from .client import Client, Refused
from .hits import Hit, make_hit
from .query import Query

_say = Words(__file__)


@dataclass(frozen=True)
class Engine:
    name: str
    settings: str
    """What to check when it fails."""
    client: Client
    ask: Callable[[Client, Query], Awaitable[list[Hit | None]]]
    keeps_dates: bool = True
    """It applies a date filter itself, so a hit with no date can be taken to be within it."""
    reads_pages: bool = False


def engines(settings: Settings) -> list[Engine]:
    found, seconds = [], settings.web_timeout
    # With no key, Tavily's client would call the service all the same.
    if key := settings.tavily_key.get_secret_value() if settings.tavily_key else "":
        ask = partial(_tavily, settings.tavily_url.rstrip("/").removesuffix("/search"), key)
        found.append(Engine("Tavily", "TAVILY_API_KEY", Client(seconds, [key]), ask, reads_pages=True))
    if key := settings.bocha_key.get_secret_value() if settings.bocha_key else "":
        ask = partial(_bocha, re.sub(r"(/v1(/web-search)?)?/*$", "", settings.bocha_url), key)
        found.append(Engine("Bocha", "BOCHA_API_KEY", Client(seconds, [key]), ask))
    if url := settings.searxng_url:
        ask = partial(_searxng, re.sub(r"(/search)?/*$", "", url), settings.today)
        found.append(Engine("SearXNG", "SEARXNG_URL", Client(seconds), ask, keeps_dates=False))
    return found


async def _tavily(url: str, key: str, client: Client, query: Query) -> list[Hit | None]:
    tavily = await imported("tavily")
    async with client.calling() as http:
        search = tavily.AsyncTavilyClient(key, api_base_url=url, client=http).search(
            query.text,
            max_results=query.count,
            include_raw_content="markdown",
            include_domains=list(query.sites) or None,
            exclude_domains=list(query.excluded) or None,
            start_date=query.since and str(query.since),
            end_date=query.until and str(query.until),
            timeout=client.seconds + 1,
        )
        try:
            reply = await search
        except AttributeError:  # its client takes any JSON for an object
            raise Refused("outage", _say("not_json")) from None
    if not reply["results"] and reply.keys() & {"detail", "error"}:
        raise Refused("outage", _say("not_json"))
    fields = "url", "title", "content", "published_date", "raw_content"
    return [make_hit(*map(item.get, fields)) for item in _records(reply, "results")]


async def _bocha(url: str, key: str, client: Client, query: Query) -> list[Hit | None]:
    body = {"query": query.text, "count": query.count, "summary": True, "freshness": "noLimit"}
    body |= {"freshness": f"{query.since or '2000-01-01'}..{query.until}"} if query.until else {}
    body |= {name: "|".join(sites) for name, sites in (("include", query.sites), ("exclude", query.excluded)) if sites}
    reply = await client.json("POST", f"{url}/v1/web-search", json=body, headers={"Authorization": f"Bearer {key}"})
    if not isinstance(reply, dict):
        raise Refused("outage", _say("not_json"))
    if (code := str(reply.get("code", 200))) != "200":
        status = int(code) if re.fullmatch("[45][0-9]{2}", code) else 500
        raise client.refusal(status, reply.get("message") or reply.get("msg") or "")
    if not isinstance(reply.get("data"), dict):
        raise Refused("outage", _say("not_json"))
    pages = reply["data"].get("webPages")
    return [
        make_hit(
            item.get("url"),
            item.get("name"),
            item.get("summary") or item.get("snippet"),
            item.get("datePublished") or item.get("dateLastCrawled"),
        )
        for item in (_records(pages, "value") if isinstance(pages, dict) and pages.get("value") else [])
    ]


async def _searxng(url: str, today: Callable[[], dt.date], client: Client, query: Query) -> list[Hit | None]:
    # A word that starts with !, : or < would choose an engine, a language or a timeout.
    text = re.sub(r"<=?\s*(?=[$¥￥£€]?\d)", " 低于" if has_chinese(query.text) else " under ", query.text)
    words = [word for word in (word.lstrip("!:<") for word in text.split()) if word]
    sites = " OR ".join(f"site:{site}" for site in query.sites)
    params = {"q": " ".join([*words, *filter(None, [sites])]), "format": "json"}
    age = (today() - query.since).days if query.since else None
    spans = (("day", 1), ("month", 30), ("year", 365))
    params |= next(({"time_range": name} for name, days in spans if age is not None and age <= days), {})
    try:
        parts = urlsplit(url)
        # Apart from the address, which httpx logs.
        auth = (unquote(parts.username), unquote(parts.password or "")) if parts.username else None
        address = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
        reply = await client.json("GET", f"{address}/search", params=params, auth=auth)
    except ValueError:
        raise Refused("account", _say("bad_setting")) from None
    except Refused as refused:
        raise (Refused("account", _say("no_json_format")) if refused.status == 403 else refused) from None
    results = _records(reply, "results")
    # When every engine behind it fails, it still answers 200.
    if not results and (down := reply.get("unresponsive_engines")):
        names = [": ".join(map(str, each)) for each in down if isinstance(each, list)] if isinstance(down, list) else []
        raise Refused("request", _say("engines_down", engines=client.said(", ".join(names))))
    return [make_hit(*map(item.get, ("url", "title", "content", "publishedDate"))) for item in results]


def _records(reply: Any, key: str) -> list[dict[str, Any]]:
    if not isinstance(reply, dict) or not isinstance(reply.get(key), list):
        raise Refused("outage", _say("not_json"))
    return [item for item in reply[key] if isinstance(item, dict)]
