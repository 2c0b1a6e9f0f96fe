"""Slow imports that mustn't hold up the event loop."""

import asyncio
import importlib
import sys
from types import ModuleType


async def imported(name: str) -> ModuleType:
    module = sys.modules.get(name)
    # A module is listed while another thread is still running it.
    if module and not getattr(module.__spec__, "_initializing", False):
        return module
    return await asyncio.to_thread(importlib.import_module, name)
