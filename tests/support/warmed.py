"""Importing this does a whole run, so that a process forked afterwards has its imports and caches ready."""

import contextlib
import gc
import os
import tempfile
from unittest.mock import patch

import tallyloom.cli.app
import tallyloom.cli.asking  # noqa: F401
import tests.support.served  # noqa: F401
from tallyloom.graph import ask
from tests.support.orders import GOOD, PLAN, draft, write_orders
from tests.support.scripted_model import ScriptedModel

_REPLIES = {"intent": {"intent": "sales"}, "plan": PLAN, "report": draft(), "review": GOOD}

with (
    tempfile.TemporaryDirectory() as folder,
    contextlib.chdir(folder),
    ScriptedModel(answer=lambda request: _REPLIES.get(request.name, {})) as model,
    patch.dict(os.environ, model.env | {"TALLYLOOM_HOME": folder, "EMBEDDING_MODEL": "none"}, clear=True),
):
    ask("How did sales go?", files=[write_orders()])
gc.freeze()
