import asyncio

from factsieve.kafka.slots import Slots


async def test_a_waiter_that_is_cancelled_loses_no_slot():
    slots = Slots(1)
    await slots.acquire()
    early, late, last = (asyncio.create_task(slots.acquire()) for _ in range(3))
    await asyncio.sleep(0)
    early.cancel()
    slots.release()
    late.cancel()  # after it was given the slot

    await asyncio.wait_for(last, 5)
    slots.release()
    assert slots.taken == 0
