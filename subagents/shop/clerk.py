"""The shop sub-agent's two steps in the tool loop: choose a tool, and speak of what it found. Rules can take either."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Protocol, TypeVar

from pydantic import BaseModel

from ...core.evidence import Evidence, Passage, Table
from ...core.model.tokens import clip
from ...core.prompts import fence, prompt
from ...core.storage.database import SHOPPER, Caller
from ...core.words import LANGUAGES
from ...retrieval.shop import Shop, Shops
from ..loop.transcript import Call, Transcript, Turn
from ..tool import Output
from .grounding import call_for
from .message import read_message
from .policies import quoted
from .reply import Action, Memory, Reply, say
from .wish import TOOLS, Wish, by_rules, certain

T = TypeVar("T", bound=BaseModel)


class Ask(Protocol):
    async def __call__(self, name: str, system: str, user: str, schema: type[T], max_tokens: int) -> T | None:
        """None when there is no model, it fails, or its tokens are spent."""
        ...


class Answer(BaseModel):
    answer: str
    unfit: list[int] = []


@dataclass(frozen=True)
class Clerk:
    shops: Shops
    shop: Shop
    memory: Memory
    history: Sequence[tuple[str, str]]
    """The last few messages, each with its speaker."""
    ask: Ask

    async def turn(self, so_far: Transcript) -> Turn:
        if not so_far.turns:
            call = await self._choose(so_far)
            return Turn(calls=[Call(id="", tool=call.tool, args=call.args)])
        outputs = [output for _, output in so_far.found if Reply.model_validate(output.handed).explains]
        answer = await self._speak(so_far, outputs[0].evidence) if outputs else None
        return Turn(text=answer.model_dump_json() if answer else "")

    async def output(self, so_far: Transcript) -> Output:
        if not so_far.found:
            return Reply(text=say("trouble").say(so_far.context.language)).output()
        (done, output), spoken, context = so_far.found[0], so_far.turns[-1].text, so_far.context
        reply, answer = Reply.model_validate(output.handed), Answer.model_validate_json(spoken or '{"answer": ""}')
        if searched := reply.searched:
            hits = [hit for n, hit in enumerate(searched.found.hits, 1) if n not in answer.unfit]
            if len(hits) < len(reply.cards):
                reply.cards = [card for card in reply.cards if card.id in {hit.product.id for hit in hits}]
            if searched.found.hits and not hits:
                reply, answer = Reply(text=say("none", terms="").say(context.language)), Answer(answer="")
            found = searched.found.model_copy(update={"hits": hits})
            # Anonymous visitors are one caller, and the operator wants to know how many searched.
            who = Caller(tenant=self.shop.name, owner=SHOPPER + sha256(context.thread_id.encode()).hexdigest()[:32])
            await self.shops.record_search(who, done.output or "", searched.query, searched.filters, found)
        elif not reply.cards and reply.explains and answer.unfit:
            fit = [p for n, p in enumerate(output.evidence, 1) if isinstance(p, Passage) and n not in answer.unfit]
            reply.text = (say("quote", text=quoted(fit)) if fit else say("no_policy")).say(context.language)
            answer = answer if fit else Answer(answer="")
        if reply.lists:
            reply.keep = reply.keep | {"shown": reply.cards, "focus": None, "chosen": {}}
        again = Action(tool=done.tool, args=done.args) if reply.unfinished or reply.action else None
        reply.keep, reply.searched = reply.keep | {"unfinished": again}, None
        return reply.output(*output.evidence).model_copy(update={"said": answer.answer})

    async def _choose(self, so_far: Transcript) -> Action:
        memory = self.memory
        message = await read_message(self.shops, self.shop.name, so_far.question, memory)
        if wish := certain(message, memory):
            return call_for(wish, message, memory, by_model=False)
        sells = ", ".join(self.shop.categories)
        listed = "\n".join(f"{n}. {clip(product.title, 40)}" for n, product in enumerate(memory.shown, 1))
        parts = [
            f"The catalogue is in {LANGUAGES[self.shop.language]}."
            + (f" It has:\n{fence(clip(sells, 80))}" if sells else ""),
            listed and f"The last list:\n{fence(listed)}",
            memory.query and f"The last search:\n{fence(memory.query)}",
            *self._conversation(so_far),
        ]
        system = prompt(__file__, "shop", so_far.context.home)
        wish = await self.ask("shop", system, "\n\n".join(filter(None, parts)), Wish, 200)
        if wish and wish.tool in TOOLS:
            return call_for(wish, message, memory, by_model=True)
        return call_for(by_rules(message, memory), message, memory, by_model=False)

    async def _speak(self, so_far: Transcript, evidence: Sequence[Evidence]) -> Answer | None:
        table = next((item for item in evidence if isinstance(item, Table)), None)
        items = []
        for n, item in enumerate(item for item in evidence if isinstance(item, Passage)):
            facts = f" (price {table.values('price')[n]}; {table.values('options')[n]})" if table else ""
            items.append(f"{n + 1}. {item.title}{facts}: {clip(item.text, 600)}")
        system = "\n\n".join([prompt(__file__, "shop_answer", so_far.context.home), so_far.desk.guidance])
        parts = [f"Items:\n{fence(chr(10).join(items))}", *self._conversation(so_far)]
        parts.append(f"Answer in {LANGUAGES[so_far.context.language]}.")
        return await self.ask("shop_answer", system, "\n\n".join(parts), Answer, 400)

    def _conversation(self, so_far: Transcript) -> list[str]:
        earlier = "\n".join(f"{speaker}: {clip(' '.join(text.split()), 60)}" for speaker, text in self.history)
        return [f"Earlier:\n{fence(earlier)}"] * bool(earlier) + [f"The shopper's message:\n{fence(so_far.question)}"]
