"""TALLYLOOM_DATABASE_URL, read once into something that can be shown and something that can't."""

import re
from dataclasses import dataclass, field
from importlib.util import find_spec
from urllib.parse import quote, unquote

from ..errors import BadInput
from ..words import Words

_say = Words(__file__)

_SCHEME = re.compile(r"postgres(?:ql)?(?:\+\w+)?://", re.IGNORECASE)
# Up to the last @, as for a source, so that a password needs no escaping.
_LOGIN = re.compile(r"([^:/]*):(.*)@([^@]*)", re.DOTALL)
_EXTRA = ("psycopg", "psycopg_pool", "procrastinate", "langgraph.checkpoint.postgres")
# Without these, a server that vanishes from the network holds a connection for hours.
_DEFAULTS = {
    "application_name": "tallyloom",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "30000",
}


@dataclass(frozen=True)
class Address:
    place: str
    """Host, port and database."""
    conninfo: str = field(repr=False)
    password: str = field(repr=False)

    def said(self, error: BaseException | str) -> str:
        """The driver's first line, which gives the reason and none of the statement's values."""
        words = str(error).replace(self.password, "***") if self.password else str(error)
        first = words.strip().partition("\n")[0].rpartition("failed: ")[2].removeprefix("FATAL:")
        return " ".join(first.split()).rstrip(".")[:300] or type(error).__name__


def read_address(url: str) -> Address:
    if not (scheme := _SCHEME.match(url)):
        raise BadInput(_say("not_postgres"), _say("not_postgres_remedy"))
    if not all(map(find_spec, _EXTRA)):
        raise BadInput(_say("no_extra"), _say("no_extra_remedy"))
    from psycopg import ProgrammingError
    from psycopg.conninfo import conninfo_to_dict, make_conninfo

    rest, refusal = url[scheme.end() :], BadInput(_say("bad_url"), _say("bad_url_remedy"))
    if login := _LOGIN.fullmatch(rest):
        rest = f"{quote(unquote(login[1]), safe='')}:{quote(unquote(login[2]), safe='')}@{login[3]}"
    # What is left of a login that can't be read would be taken for the host's name, which errors show.
    if not login and ":" in rest.partition("?")[0].rpartition("@")[0]:
        raise refusal
    try:
        given = {name: str(value) for name, value in conninfo_to_dict(f"postgresql://{rest}").items()}
    except (ProgrammingError, UnicodeError):
        raise refusal from None
    if not re.fullmatch(r"[\d,]*", given.get("port", "")):
        raise refusal
    place = f"{given.get('host', 'localhost')}:{given.get('port', 5432)}/{given.get('dbname', '')}".rstrip("/")
    conninfo = make_conninfo("", **{**_DEFAULTS, **given, "client_encoding": "UTF8"})
    return Address(place, conninfo, given.get("password", ""))
