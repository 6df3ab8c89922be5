"""The bot in the manual, run as it is printed there."""

import asyncio
import re
import sys
from pathlib import Path

from tests.support.clients import Party
from tests.support.ink import ink_message

MANUAL = (Path(__file__).parents[2] / "docs/protocol.md").read_text().partition("## A bot")[2]


async def test_it_joins_guesses_and_draws_the_bytes_that_the_manual_works_through(two_workers):
    source = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]
    worked_through = bytes.fromhex(" ".join(re.findall(r"^\| `([0-9a-f ]+)` \|", MANUAL, re.MULTILINE)))
    async with Party() as party:
        (ann,) = await party.room(two_workers, players=1)
        await ann.request("PUT", "/words", content="apple\nhouse")
        bot = await asyncio.create_subprocess_exec(sys.executable, "-c", source, ann.server.url, ann.code)
        try:
            await ann.until(lambda: sum(seat.connected for seat in ann.view.room.seats) == 2)
            await ann.do("start", game="sketch", settings={"turns_each": 1})
            for turn in (1, 2):
                await ann.until(lambda turn=turn: ann.game and ann.game.round == turn)
                if ann.game.drawer == ann.id:
                    await ann.move("choose", word=ann.game.choices[0])
                    assert len((await ann.phase("reveal")).guessed) == 1
                else:
                    await ann.until(lambda: ann.game.phase == "drawing" and ann.sheet == ann.game.sheet and ann.chunks)
                    assert ink_message(1, 0, ann.chunks) == worked_through
                    await ann.do("skip", step=ann.game.step)
                    await ann.phase("reveal")
                await ann.do("skip", step=ann.game.step)
        finally:
            bot.kill()
            await bot.wait()
