"""What FastAPI can't see of the interface: the gate's credentials and errors, and the events inside a stream."""

from typing import Any

from pydantic.json_schema import models_json_schema

from ..core.events import Event
from .errors import Error
from .gate import PUBLIC
from .sessions import COOKIE
from .shop.door import FOLDER

_SCHEMES = {
    "token": {"type": "http", "scheme": "bearer", "description": "API_TOKEN, or a JWT. A local server needs none."},
    "session": {"type": "apiKey", "in": "cookie", "name": COOKIE, "description": "From POST /api/login."},
}


def complete(document: dict[str, Any]) -> dict[str, Any]:
    template = "#/components/schemas/{model}"
    _, more = models_json_schema([(Error, "serialization"), (Event, "serialization")], ref_template=template)
    components = document["components"]
    components["schemas"] = more["$defs"] | components["schemas"]
    components["securitySchemes"] = _SCHEMES
    for path, operations in document["paths"].items():
        is_open = path in PUBLIC or path.startswith(FOLDER)
        for operation in operations.values():
            operation["security"] = [*([{}] if is_open else []), *({name: []} for name in _SCHEMES)]
    return document
