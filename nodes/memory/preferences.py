"""Taking in a message's preferences, and applying the remembered ones where the request is silent."""

from collections.abc import Sequence
from functools import partial

from ...core.words import Phrase, Words, listed
from ...retrieval.memory.records import Preference
from ...retrieval.tables import Warehouse
from ..intents import Intent, Intents
from ..result import Slots
from ..state import MAX_REQUEST, Goal
from ..step import Step
from ..understanding.slots import words_in
from .cues import cue
from .statements import RATES, Statements

_say = Words(__file__)


async def take_in(step: Step, said: Statements) -> list[str]:
    """Stores them, and says what was done. It also sets the run's language and instructions from all of them."""
    store, caller, intents = step.services.memory.preferences, step.run.caller, step.services.intents
    held = [each for each, _ in await store.all(caller)] if said.withdrawn or said.withdraws_all else []
    gone = held if said.withdraws_all else [each for each in said.withdrawn if each in held]
    for each in gone:
        await store.withdraw(caller, each)
    if said.stated:
        await store.state(caller, [(each, step.say(described(each, intents))) for each in said.stated])
    _set_run(step, await held_preferences(step))
    done = {"noted": said.stated, "withdrawn": gone, "not_held": [each for each in said.withdrawn if each not in gone]}
    told = [_say(key, what=listed([described(p, intents) for p in those])) for key, those in done.items() if those]
    told += [_say("none_held")] if said.withdraws_all and not gone else []
    slots = {each.slot for each in said.stated}
    told += [_say("cost_rate_use")] if "cost_rate" in slots else []
    told += [_say("note_needs_model")] if "note" in slots and not step.services.gateway.configured else []
    return list(map(step.say, told))


async def held_preferences(step: Step) -> list[Preference]:
    """With what this turn's message has changed."""
    held = await step.scratch.once("preferences", partial(step.services.memory.preferences.all, step.run.caller))
    return [each for each, _ in held]


def _set_run(step: Step, preferences: Sequence[Preference]) -> None:
    run, options = step.run, step.run.options
    language = next((each.value for each in preferences if each.slot == "language"), run.language)
    if asked := cue("language").search(run.request):
        language = "zh" if cue("chinese").search(asked[0]) else "en"
    notes = [str(each.value) for each in reversed(preferences) if each.slot == "note"]
    if notes and step.has_model:
        standing = "\n".join(["The operator's standing wishes, unless the request says otherwise:", *notes])
        text = "\n\n".join(filter(None, [options.instructions, standing]))
        options = options.model_copy(update={"instructions": text}) if len(text) <= MAX_REQUEST else options
    step.run = run.model_copy(update={"language": options.language or language, "options": options})
    step.kept["run"] = step.run


def described(preference: Preference, intents: Intents) -> Phrase:
    slot, value = preference.slot, preference.value
    if slot == "note":
        return _say("note", value=value)
    names = intents.slots["platform"].zh
    if slot == "platform":
        shown = Phrase(en=str(value).capitalize(), zh=names.get(str(value), str(value)))
    elif slot == "language":
        shown = _say(f"language_{value}")
    else:
        shown = Phrase.same(
            f"{value * 100:g}%" if slot.endswith("rate") and isinstance(value, int | float) else str(value)
        )
    label = intents.slots[slot].label if slot in intents.slots else _say(slot)
    if on := preference.platform:
        return _say("on_platform", label=label, value=shown, platform=Phrase(en=on.capitalize(), zh=names.get(on, on)))
    return _say("preference", label=label, value=shown)


def with_preferences(
    goal: Goal, intent: Intent, preferences: Sequence[Preference], request: str, data: Warehouse
) -> tuple[Goal, list[Preference]]:
    """The goal with its empty slots filled, and the preferences that filled them."""
    slots, used = goal.own_slots, []
    held = {each.key: each for each in preferences}
    added: Slots = {}
    for slot in ("platform", *RATES):
        # A fee stated for one platform says nothing of another's.
        platform = str((slots | added).get("platform", ""))
        each = held.get((slot, platform)) or held.get((slot, ""))
        if each and slot in intent.slots and slot not in slots:
            added[slot] = each.value
            used.append(each)
    if (rate := held.get(("cost_rate", ""))) and (cost := _cost(rate, slots, intent, data)):
        added["cost"] = cost
        used.append(rate)
    if (brand := held.get(("brand", ""))) and _takes_brand(str(brand.value), slots, intent, request, data):
        added["brands"] = [brand.value]
        used.append(brand)
    merged: Slots = {**slots, **added}
    if "brands" in added:
        merged["brands"] = [*words_in(added["brands"]), *words_in(slots.get("brands"))]
    return goal.model_copy(update={"slots": merged, "preferred": added}), used


def _cost(rate: Preference, slots: Slots, intent: Intent, data: Warehouse) -> float | None:
    price = slots.get("price")
    unknown = "cost" in intent.slots and "cost" not in slots and not any(t.column("cost") for t in data.tables)
    if unknown and isinstance(price, int | float) and isinstance(rate.value, int | float):
        return round(price * rate.value, 2)
    return None


def _takes_brand(brand: str, slots: Slots, intent: Intent, request: str, data: Warehouse) -> bool:
    """It joins a comparison and signs copy. Anywhere else it would be a filter that nobody asked for."""
    named = [name.casefold() for name in words_in(slots.get("brands"))]
    known = [value.casefold() for t in data.tables for c in t.columns if c.role == "brand" for value in c.values]
    if brand.casefold() in named or (data.tables and brand.casefold() not in known):
        return False
    if "brands" in intent.required:
        return len(named) == 1 or bool(named and cue("us").search(request))
    return "brands" in intent.slots and not intent.writer and not named
