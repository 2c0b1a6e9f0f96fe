"""Loads intents and skills from their folders: the built-in ones, then the user's, then the project's."""

import asyncio
import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import yaml

from ...core.errors import describe
from ...core.words import read_yaml
from .intent import Intent, Slot
from .skill import FILES, read_skill

DEFAULT = "question"

_HERE = Path(__file__).parent
_SHOP = _HERE / "shop"


@dataclass(frozen=True)
class Intents:
    by_name: dict[str, Intent]
    slots: dict[str, Slot]
    skipped: list[str]
    """Folders that couldn't be loaded, each with its reason."""

    def __getitem__(self, name: str) -> Intent:
        """A run goes on as a question if its skill was removed while it waited."""
        return self.by_name.get(name) or self.by_name[DEFAULT]

    def usable_with(self, tools: Collection[str]) -> "Intents":
        """Without the user's intents that name a tool which isn't there. The built-in one of that name is back."""
        kept, skipped = {}, list(self.skipped)
        for name, intent in self.by_name.items():
            needed = {*intent.tools, *(step.tool for step in intent.plan)}
            if intent is not _built_in().get(name) and (unknown := needed - set(tools)):
                skipped.append(f"{name}: unknown tools: {', '.join(sorted(unknown))}")
                intent = _built_in().get(name)
            kept |= {name: intent} if intent else {}
        return replace(self, by_name=kept, skipped=skipped) if skipped != self.skipped else self


class Catalogue:
    """Making one blocks."""

    def __init__(self, home: Path) -> None:
        self._roots = [home / "intents", home / "skills", Path(".agents", "skills").absolute()]
        self._stamp = self._scan()
        self.loaded = load_intents(self._roots)

    async def intents(self, *, rescan: bool) -> Intents:
        if rescan and (stamp := await asyncio.to_thread(self._scan)) != self._stamp:
            self._stamp, self.loaded = stamp, await asyncio.to_thread(load_intents, self._roots)
        return self.loaded

    def _scan(self) -> list[tuple[Path, int, int]]:
        files = [folder / name for root in self._roots for folder in _folders(root) for name in FILES]
        try:
            return [(file, file.stat().st_mtime_ns, file.stat().st_size) for file in files if file.exists()]
        except OSError:
            return []


def load_intents(roots: Collection[Path] = ()) -> Intents:
    """Blocks. A later folder replaces an earlier one of the same name."""
    slots = {name: Slot(**slot) for name, slot in read_yaml(_HERE / "slots.yaml").items()}
    found, skipped = dict(_built_in()), []
    for folder in (folder for root in roots for folder in _folders(root)):
        try:
            intent = read_skill(folder)
            _check(intent, slots)
        except (OSError, ValueError, TypeError, RecursionError, re.error, yaml.YAMLError) as error:
            skipped.append(f"{folder.name}: {describe(error)}")
            continue
        found[intent.name] = intent
    for intent in found.values():
        slots |= {name: slot for name, slot in intent.own_slots.items() if name not in slots}
    return Intents(found, slots, skipped)


@cache
def shop_intent() -> Intent:
    """Blocks. It is a shopper's only intent, and not among an analyst's."""
    return read_skill(_SHOP)


@cache
def _built_in() -> dict[str, Intent]:
    return {intent.name: intent for intent in (read_skill(folder) for folder in _folders(_HERE) if folder != _SHOP)}


def _folders(root: Path) -> list[Path]:
    return sorted({file.parent for name in FILES for file in root.glob(f"*/{name}")})


def _check(intent: Intent, slots: Collection[str]) -> None:
    if intent.plain and intent.name in _built_in():
        raise ValueError("a built-in intent has this name. Rename the skill, or give it an intent.yaml to replace that")
    known = {*slots, *intent.own_slots, *(name for other in _built_in().values() for name in other.own_slots)}
    conditions = {slot for step in intent.plan for slot in (step.when, step.unless, step.each) if slot}
    if unknown := {*intent.slots, *intent.required, *intent.signals, *conditions} - known:
        raise ValueError(f"unknown slots: {', '.join(sorted(unknown))}")
    for slot in intent.own_slots.values():
        if slot.pattern and not re.compile(slot.pattern).groups:
            raise ValueError(f"the pattern {slot.pattern} needs a group")
