import asyncio
import contextlib
import datetime as dt

from sqlalchemy import select, update

from tallyloom.core.storage import Store
from tallyloom.core.storage.counters import DAY, MINUTE, Claim, Counters, counters, reservations


async def test_two_processes_together_take_no_more_than_the_limit_and_a_refusal_takes_nothing(store, home, backend):
    claims = [Claim("messages", 100, MINUTE), Claim("tokens", 70, DAY, amount=10)]
    with contextlib.closing(Store(home, backend)) as other:
        both = [(store, claims), (other, claims[::-1])] * 10
        answers = await asyncio.gather(*(each.counters.reserve("a", wanted) for each, wanted in both))
    refusals = [answer for answer in answers if answer]
    assert (len(refusals), {refusal.claim.key for refusal in refusals}) == (13, {"tokens"})
    assert [await store.counters.used("a", key) for key in ("messages", "tokens")] == [7, 70]
    retry = dt.datetime.now(dt.UTC) + dt.timedelta(seconds=refusals[0].retry_after)
    assert (retry.hour, retry.minute) in ((0, 0), (0, 1))
    assert await store.counters.reserve("another tenant", claims) is None


async def test_a_reservation_is_made_once_settled_once_and_gone_with_its_window(store):
    shared, claims = store.counters, [Claim("turns", 5, MINUTE), Claim("tokens", 2**40, MINUTE, amount=2**33)]
    for _ in range(2):
        assert await shared.reserve("a", claims, "run") is None
        await shared.settle("a", "run", {"tokens": 12})
        assert [await shared.used("a", key) for key in ("turns", "tokens")] == [1, 12]
    assert await shared.reserve("a", [Claim("tokens", 12, MINUTE, amount=0)])
    await shared.reserve("a", claims, "given back")
    await shared.settle("a", "given back")
    assert [await shared.used("a", key) for key in ("turns", "tokens")] == [1, 12]

    await store.database.run(lambda c: [c.execute(update(table).values(ends=1)) for table in (counters, reservations)])
    assert await shared.reserve("a", [Claim("tokens", 5, MINUTE, amount=5)]) is None
    await shared.settle("a", "run", {"tokens": 0})
    assert await shared.used("a", "tokens") == 5
    await Counters(store.database).reserve("a", [Claim("tokens", 6, MINUTE)])
    left = await store.database.read(
        lambda c: (c.scalars(select(counters.c.used)).all(), c.scalar(select(reservations)))
    )
    assert left == ([6], None)
