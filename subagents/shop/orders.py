"""A customer's own orders. Whose they are comes from the run's caller, and no tool has an argument for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ...core.evidence import ActionResult, Column, Table, to_cell
from ...core.settings import Settings
from ...core.storage.database import SHOPPER
from ...core.words import Language, Phrase
from ...retrieval.shop import Order, Shops
from ..tool import Arguments, Output, ToolContext
from .cards import money
from .reply import Action, Reply, say, told
from .webhook import deliver

REQUEST = "order_request"
_LISTED = 5
_LINES = 8


class Which(Arguments):
    order_id: str = ""
    latest: bool = False


class Change(Which):
    action: Literal["cancel", "return"]
    reason: str = ""


@dataclass(frozen=True)
class Orders:
    settings: Settings
    shops: Shops

    async def show(self, args: Which, context: ToolContext) -> Output:
        orders = await self._own(args, context)
        if isinstance(orders, Output):
            return orders
        keep = {"order": orders[0].id if len(orders) == 1 else ""}
        return Reply(text=_described(orders, context.language), keep=keep).output(_table(orders, context))

    async def propose(self, args: Change, context: ToolContext) -> Output:
        orders = await self._own(args, context)
        if isinstance(orders, Output):
            return orders
        if not self.settings.webhook(context.caller.tenant):
            return told(context, say("no_webhook"))
        if len(orders) > 1:
            question = say("which_order", orders=_described(orders, context.language))
            return told(context, question, _table(orders, context), unfinished=True)
        action = Action(tool=REQUEST, args=args.model_dump(exclude={"latest"}) | {"order_id": orders[0].id})
        return Reply(action=action, keep={"order": orders[0].id}).output(_table(orders, context))

    async def request(self, args: Change, context: ToolContext) -> Output:
        shop = context.caller.tenant
        if not (webhook := self.settings.webhook(shop)):
            return told(context, say("no_webhook"))
        body = {"shop": shop, "customer_id": _customer(context), **args.model_dump(exclude={"latest"})}
        ended = await deliver(*webhook, body, context.today)
        said = say(f"request_{ended}", action=say(args.action), order=args.order_id)
        done = ActionResult(id=context.evidence_id(), source="webhook", text=said.say(context.language))
        return told(context, said, done)

    async def _own(self, args: Which, context: ToolContext) -> list[Order] | Output:
        """Some orders, or why there are none. Another's order reads the same as one that doesn't exist."""
        if not (customer := _customer(context)):
            return told(context, say("sign_in"), keep={"sign_in": True}, unfinished=True)
        orders = await self.shops.orders(
            context.caller.tenant, customer, args.order_id, 1 if args.latest else _LISTED + 1
        )
        return orders or told(context, say("no_order" if args.order_id else "no_orders"))


def ask_to_request(args: Change, language: Language) -> Phrase:
    return say("ask_request", action=say(args.action), order=args.order_id)


def _customer(context: ToolContext) -> str:
    return context.caller.owner.removeprefix(SHOPPER)


def _described(orders: Sequence[Order], language: Language) -> str:
    parts = []
    for order in orders[:_LISTED]:
        total = "" if order.total is None else money(order.total, order.currency, language)
        head = [say("order", order=order.id).say(language), str(order.placed or ""), order.status, total]
        lines = [" · ".join(filter(None, head))]
        lines += [f"{line.quantity} × {line.title} {line.variant}".strip() for line in order.lines[:_LINES]]
        lines += ["…"] * (len(order.lines) > _LINES)
        if tracking := " ".join(filter(None, [order.carrier, order.tracking, order.tracking_url])):
            lines.append(say("tracking", tracking=tracking).say(language))
        parts.append("\n".join(lines))
    return "\n\n".join(parts + [say("older_orders").say(language)] * (len(orders) > _LISTED))


def _table(orders: Sequence[Order], context: ToolContext) -> Table:
    names = ("id", "placed", "status", "total", "currency", "carrier", "tracking")
    columns = [Column(name=name, unit="money" if name == "total" else "text") for name in names]
    rows = [[to_cell(getattr(order, name)) for name in names] for order in orders]
    return Table(id=context.evidence_id(), source="orders", columns=columns, rows=rows)
