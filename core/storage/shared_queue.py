"""Taking jobs from Procrastinate, and telling by its heartbeats whose jobs are orphans."""

from collections.abc import Sequence

from sqlalchemy import Connection, text, update

from .database import Database
from .procrastinating import at_once, drop, manager
from .schema import jobs

_FORGET_SECONDS = 30 * 86_400  # a process that is forgotten can take no job, should it wake

_ALIVE = text("select id from procrastinate_workers where last_heartbeat > now() - make_interval(secs => :lease)")
_UPTIME = text("select cast(extract(epoch from now() - pg_postmaster_start_time()) as float)")


class SharedQueue:
    """A holder's id is its id as one of Procrastinate's workers."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def join(self) -> tuple[str, float]:
        """Gives the new holder's id, and for how many seconds PostgreSQL has been up."""

        def work(connection: Connection) -> tuple[str, float]:
            at_once(manager(connection).prune_stalled_workers(_FORGET_SECONDS))
            return str(at_once(manager(connection).register_worker())), connection.execute(_UPTIME).scalar_one()

        return await self._database.run(work, repeatable=True)

    async def leave(self, holder: str) -> None:
        await self._database.run(lambda c: at_once(manager(c).unregister_worker(int(holder))), repeatable=True)

    async def beat(self, holder: str) -> None:
        await self._database.urgently(lambda c: at_once(manager(c).update_heartbeat(int(holder))))

    async def alive(self, lease_seconds: float) -> set[str]:
        return await self._database.read(lambda c: set(map(str, c.scalars(_ALIVE, {"lease": lease_seconds}))))

    async def take(self, holder: str, queues: Sequence[str]) -> bool:
        """Mark the next job that is due in any of these as started by the holder. Gives whether there was one."""

        def work(connection: Connection) -> bool:
            if not (taken := at_once(manager(connection).fetch_job(queues, int(holder)))) or taken.id is None:
                return False
            change = update(jobs).where(jobs.c.run_id == taken.task_kwargs["run_id"], jobs.c.queued_as == taken.id)
            if not connection.execute(change, {"holder": holder, "started": True}).rowcount:
                drop(connection, taken.id)  # its thread has been deleted
            return True

        # After a commit that did happen, the job is found among the holder's all the same.
        return await self._database.run(work, repeatable=True)
