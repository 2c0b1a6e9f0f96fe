"""Taking over the jobs of a process that has died, hangs or has stopped."""

import logging
from collections.abc import Sequence

from ..core.storage.queue import Holder, Job, Queue

_log = logging.getLogger(__name__)


def within_reach(jobs: Sequence[Job], holder: Holder) -> list[Job]:
    """Others' jobs that it would take. A server takes every orphan, and a command only those in its own threads."""
    threads = {job.thread_id for job in jobs if job.holder == holder.id}
    return [job for job in jobs if job.holder != holder.id and (not holder.attended or job.thread_id in threads)]


async def adopt(queue: Queue, holder: Holder, jobs: Sequence[Job], orphans: Sequence[Job]) -> bool:
    if not orphans:
        return False
    own = [job for job in jobs if job.holder == holder.id]
    # Someone who asks again after their command was killed has given that question up.
    asks_again, runs = holder.attended and not all(job.stop for job in own), {job.run_id for job in own}
    given_up = {job.id for job in orphans if asks_again and job.attended and job.run_id not in runs}
    await queue.adopt(holder, orphans, given_up)
    _log.info("Taking over %d runs from a process that has stopped", len({job.run_id for job in orphans}))
    return True
