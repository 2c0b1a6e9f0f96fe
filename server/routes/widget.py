"""The script that a shop adds."""

import hashlib

from fastapi import APIRouter, Request, Response

from ..widget import script

router = APIRouter()


@router.api_route("/widget.js", methods=["GET", "HEAD"], include_in_schema=False)
def widget(request: Request) -> Response:
    body = script()
    headers = {
        "ETag": f'"{hashlib.sha256(body).hexdigest()[:16]}"',
        # Every page of a shop loads it, and an upgrade should still reach shoppers within minutes.
        "Cache-Control": "public, max-age=300",
        "Cross-Origin-Resource-Policy": "cross-origin",
        "Access-Control-Allow-Origin": "*",
    }
    if headers["ETag"] in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(body, media_type="text/javascript; charset=utf-8", headers=headers)
