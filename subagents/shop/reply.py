"""What a shopper's tool hands back beside its evidence, and what one turn leaves for the next."""

from decimal import Decimal
from typing import Any

from pydantic import BaseModel, JsonValue

from ...core.evidence import Evidence
from ...core.words import Phrase, Words
from ...retrieval.shop import Filters, Found
from ..tool import Output, ToolContext

say = Words(__file__)


class Action(BaseModel):
    """A tool that waits for the shopper, with arguments that code wrote."""

    tool: str
    args: dict[str, JsonValue] = {}


class Shown(BaseModel):
    id: str
    title: str
    price: Decimal


class Memory(BaseModel):
    query: str = ""
    filters: Filters = Filters()
    shown: list[Shown] = []
    """The last list of cards, in its order."""
    focus: Shown | None = None
    """What "it" means."""
    chosen: Filters = Filters()
    """The size and colour that were asked of `focus`."""
    order: str = ""
    unfinished: Action | None = None
    """The last turn's call, if it lacked an option, an order's number, a sign-in or a confirmation."""
    sign_in: bool = False


class Searched(BaseModel):
    query: str
    filters: Filters
    found: Found


class Reply(BaseModel):
    text: str = ""
    """Code's own words, which are always shown."""
    plain: str = ""
    """Code's words for when the model has none."""
    cards: list[Shown] = []
    """Rows of the first evidence, which is then a table of products."""
    lists: bool = False
    """The cards are a new list to choose from."""
    explains: bool = False
    """A model may speak of the evidence."""
    keep: dict[str, Any] = {}
    """Changes to the memory."""
    unfinished: bool = False
    action: Action | None = None
    searched: Searched | None = None

    def output(self, *evidence: Evidence) -> Output:
        return Output(evidence=[*evidence], handed=self.model_dump(mode="json"))


def told(context: ToolContext, phrase: Phrase, *evidence: Evidence, **more: Any) -> Output:
    return Reply(text=phrase.say(context.language), **more).output(*evidence)
