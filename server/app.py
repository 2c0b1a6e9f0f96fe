"""The FastAPI app: its lifespan, its gate, its routes and its OpenAPI document."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError, WebSocketRequestValidationError
from fastapi_offline import FastAPIOffline
from starlette.exceptions import HTTPException

from ..core.errors import TallyloomError
from ..graph.runs import open_runs
from ..subagents.registry import AnyTool
from .errors import answer, documented
from .gate import DOCS_FILES, Gate
from .openapi import complete
from .routes import ROUTERS
from .state import Server


def create_app(tools: Iterable[AnyTool] = ()) -> FastAPI:
    """`tools` are added to the registry, for every tenant."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with open_runs(tools=tools, serve=True) as runs:
            app.state.server = await asyncio.to_thread(Server, runs)
            yield

    app = FastAPIOffline(
        title="Tallyloom",
        summary="An AI analyst for online shops.",
        version=version("tallyloom"),
        lifespan=lifespan,
        redoc_url=None,
        static_url=DOCS_FILES,
        redirect_slashes=False,
        swagger_ui_parameters={"validatorUrl": None},
        generate_unique_id_function=lambda route: route.name,
        responses=documented(401, 403, 413, 422, 429, 503, 507),
    )
    for router in ROUTERS:
        app.include_router(router)
    app.add_middleware(Gate)
    for kind in (TallyloomError, RequestValidationError, WebSocketRequestValidationError, HTTPException):
        app.add_exception_handler(kind, answer)
    generated = app.openapi

    def openapi() -> dict[str, Any]:
        return app.openapi_schema or complete(generated())

    app.openapi = openapi
    return app
