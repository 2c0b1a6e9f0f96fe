"""A shopper's tools. The sub-agent's only read; those that change something take arguments that code wrote."""

from functools import partial
from typing import Any

from ...core.settings import Settings
from ...retrieval.knowledge import Knowledge
from ...retrieval.shop import Shops
from ..loop import Agent, sub_agent
from ..tool import Arguments, Output, Tool, ToolContext
from . import cart
from .browsing import Browsing, Named, Search
from .orders import REQUEST, Change, Orders, Which, ask_to_request
from .policies import Policies, Queries
from .reply import say, told

AGENT = "shop"


def shop_tools(settings: Settings, shops: Shops, knowledge: Knowledge) -> list[Tool[Any]]:
    browsing, orders = Browsing(shops, Policies(knowledge)), Orders(settings, shops)
    tool = partial(Tool[Any], audience="shopper")
    own = [
        tool("search_products", "Finds products.", Search, browsing.search),
        tool("product_details", "Explains or compares products.", Named, browsing.details),
        tool("shop_policies", "Searches the public documents.", Queries, browsing.policies.quote),
        tool("add_to_cart", "Chooses the variant to add.", cart.Choice, cart.Cart(browsing).choose),
        tool("view_cart", "Asks the browser for the cart.", Arguments, cart.view),
        tool("my_orders", "Shows the customer's orders.", Which, orders.show),
        tool("change_order", "Chooses the order to cancel or return.", Change, orders.propose),
        *(
            tool(name, "Says a fixed line.", Arguments, partial(_fixed, name))
            for name in ("greet", "thank", "decline", "rejected")
        ),
    ]
    request = tool(REQUEST, "Asks the shop.", Change, orders.request, changes=True, confirm=ask_to_request)
    agent = sub_agent(Agent(AGENT, __file__, own, steps=2, audience="shopper"), "Serves a shopper.")
    return [agent, cart.ADD, cart.READ, request]


async def _fixed(name: str, args: Arguments, context: ToolContext) -> Output:
    return told(context, say(name))
