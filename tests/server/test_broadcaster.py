import asyncio

from parley.server.rooms.broadcaster import RUSH, Broadcaster


class Device:
    def __init__(self, looks_on):
        self.is_only_looking_on, self.told = lambda: looks_on, asyncio.Queue()

    def flush(self):
        self.told.put_nowait(None)


def told_in_the_first_round(movers, onlookers):
    async def scenario():
        broadcaster, crowd = Broadcaster(), [Device(number >= movers) for number in range(movers + onlookers)]
        for device in crowd * 2:
            broadcaster.deliver(device)
        await asyncio.sleep(0)
        first = [device.told.qsize() for device in crowd]
        await asyncio.wait_for(asyncio.gather(*(device.told.get() for device in crowd)), 60)
        return first

    return asyncio.run(scenario())


def test_everyone_hears_at_once_unless_there_is_a_rush_and_even_then_everyone_hears():
    assert told_in_the_first_round(RUSH, 200) == [1] * (RUSH + 200)
    assert told_in_the_first_round(RUSH + 1, 3) == [1] * (RUSH + 1) + [0] * 3
