"""Who a shopper is, and how their conversations are named.

All of a shop's anonymous visitors are one caller, and only the ids of their threads, which nobody can guess, keep them
apart. A customer's thread is named after the one that they began before signing in.
"""

import re
import secrets

from ...core.storage import Caller
from ...core.storage.database import SHOPPER
from ...core.storage.shop import digest

_THREAD = re.compile(r"(shop-[0-9a-f]{32})(\.[0-9a-f]{16})?")


def shopper(shop: str, customer: str = "") -> Caller:
    return Caller(tenant=shop, owner=SHOPPER + customer)


def is_signed_in(caller: Caller) -> bool:
    return caller.owner != SHOPPER


def new_thread(caller: Caller, seed: str = "") -> str:
    return thread_of(caller, f"shop-{digest(caller.tenant, seed) if seed else secrets.token_hex(16)}")


def thread_of(caller: Caller, root: str) -> str:
    return f"{root}.{digest(caller.tenant, caller.owner)[:16]}" if is_signed_in(caller) else root


def root_of(thread_id: str) -> str | None:
    """The conversation's id before any sign-in, or None if this is no shopper's."""
    found = _THREAD.fullmatch(thread_id)
    return found[1] if found else None


def visitor_of(caller: Caller, thread_id: str) -> str:
    """What a visitor's limits are counted by."""
    return caller.owner if is_signed_in(caller) else thread_id
