"""A conversation between a release's client and its server, recorded and then said again to this build."""

import copy
import re

import pytest

from tests.support.servers import running_server
from tests.upgrade.comparing import losses, unexcused
from tests.upgrade.group import SETTINGS
from tests.upgrade.released import RELEASES
from tests.upgrade.staging import LOADED_DICE, UNLIMITED, rig, stage_this_build

# Times, keys, counters, English sentences, the choice of awards, and what comes from the built-in lists.
LOOSE = {
    *("now", "since", "deadline", "finished", "unfolds", "until", "resumable", "look_ends", "show_ends", "ends"),
    *("version", "seq", "message", "id", "code"),
    *("summary", "image", "ink", "peep", "draft", "keywords", "sheet", "awards"),
}
HOUSEKEEPING = [
    (0, {"type": "options", "topic": "Friday", "listed": True, "hide_code": True, "language": "de"}),
    (1, {"type": "options", "locked": True}),
    (0, {"type": "setup", "game": "sketch", "settings": {"seconds": 60, "scoring": "flat"}}),
    (0, {"type": "setup", "game": "sketch", "settings": {"seconds": 1}}),
    (4, {"type": "say", "text": "  Hello,   all  "}),
    (1, {"type": "end"}),
    (0, {"type": "hand_over", "seat": 2}),
    (0, {"type": "hand_over", "seat": 1}),
]


async def answer_to(group, seat, command):
    answer = await group.perform(seat, command)
    shown = {"answer": answer, "views": [client.view for client in group.clients]}
    # A refusal's code is no room's code, and must stay.
    return copy.deepcopy({**shown, "refusal": answer.get("code") if isinstance(answer, dict) else None})


async def last_word(group):
    await group.host.do("say", text="Good night")
    for client in group.clients:
        await client.until(lambda client=client: "Good night" in client.heard())
    return [[line for line in client.lines if line.seat] for client in group.clients]


async def record(released, group):
    conversation = []

    async def say(seat, command):
        conversation.append((seat, command, await answer_to(group, seat, command)))

    for seat, command in HOUSEKEEPING:
        await say(seat, command)
    for kind in released.kinds:
        await say(0, {"type": "start", "game": kind, "settings": SETTINGS[kind]})
        for command in {"type": "pause", "paused": True}, {"type": "pause", "paused": False}, {"type": "start"}:
            await say(0, command)
        while group.phase != "finished":
            await say(*group.next_action())
        await say(0, {"type": "lobby"})
    return conversation


@pytest.mark.parametrize("released", RELEASES, indirect=True)
async def test_this_build_answers_a_released_client_as_the_release_did(released, old_database, databases, gather):
    rig(old_database, LOADED_DICE)
    with released.serve(old_database, **UNLIMITED) as old:
        group = await gather(old)
        conversation, chat = await record(released, group), await last_word(group)

    with databases.fresh() as url:
        stage_this_build(url)
        rig(url, LOADED_DICE)
        with running_server(url, **UNLIMITED) as new:
            group = await gather(new)
            lost = {}
            for seat, command, recorded in conversation:
                for loss in unexcused(losses(recorded, await answer_to(group, seat, command), LOOSE)):
                    lost.setdefault(re.sub(r"\d+", "", loss), f"after {command!r:.100}: {loss}")
            assert not lost, "\n".join(lost.values())
            assert list(losses(chat, await last_word(group), LOOSE)) == []
