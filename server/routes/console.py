"""What only the console needs. These routes change with its pages, so they are not in the OpenAPI document."""

import asyncio

from fastapi import APIRouter
from pydantic import BaseModel

from ...report.render import to_html_fragment
from ..state import Calling, UsesRuns

router = APIRouter(prefix="/api/console", include_in_schema=False)


class Drawn(BaseModel):
    html: str | None


@router.get("/runs/{run_id}/report")
async def drawn_report(run_id: str, runs: UsesRuns, caller: Calling) -> Drawn:
    result = await runs.result(run_id, caller=caller)
    if not result.report:
        return Drawn(html=None)
    return Drawn(html=await asyncio.to_thread(to_html_fragment, result.report, result.evidence, result.language))
