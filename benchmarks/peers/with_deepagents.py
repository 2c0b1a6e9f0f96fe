"""deepagents, direct: its main agent calls the search itself, with no sub-agent and no checkpointer."""

import asyncio
import os

from deepagents import create_deep_agent
from langchain_openai import ChatOpenAI
from tavily import AsyncTavilyClient
from timing import obey

tavily = AsyncTavilyClient(os.environ["TAVILY_API_KEY"], api_base_url=os.environ["TAVILY_BASE_URL"])


async def internet_search(query: str) -> dict[str, object]:
    """Search the web."""
    return await tavily.search(query, max_results=5)


agent = create_deep_agent(
    model=ChatOpenAI(model=os.environ["LLM_MODEL"], use_responses_api=False),
    tools=[internet_search],
    system_prompt="Search the web, and answer from what you find.",
)


async def ask(question: str) -> str:
    return (await agent.ainvoke({"messages": [("user", question)]}))["messages"][-1].text


asyncio.run(obey(ask))
