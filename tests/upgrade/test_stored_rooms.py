"""What a release stored opens whole in this build, and its games can be played to the end."""

import pytest

from tests.support.records import checked
from tests.support.servers import running_server
from tests.upgrade.comparing import losses, unexcused
from tests.upgrade.holdings import all_that_is_held, fetched, files_of
from tests.upgrade.released import RELEASED_GAMES
from tests.upgrade.staging import UNLIMITED, stage_this_build

PHASES = {
    "sketch": ["choosing", "drawing", "reveal", "finished"],
    "who_am_i": ["assigning", "countdown", "asking", "voting", "deciding", "discussing", "result", "finished"],
    "exquisite": ["head", "body", "feet", "finished"],
    "intercept": ["teams", "coding", "guessing", "result", "tiebreak", "finished"],
    "telephone": ["writing", "drawing", "describing", "album", "finished"],
}
# Phases that the first action in them does not end, so that they are stored with work half done.
HALF_DONE = {"drawing", "assigning", "voting", "head", "body", "feet", "teams", "writing", "describing", "album"}
TYPED = "Half a thought"


async def leave_in(group, kind, phase):
    """Every room has a word list, chat and the summary of an earlier drawing too."""
    await group.host.request("PUT", "/words", content="kettle, Tür, ice cream")
    await group.host.do("say", text="Good evening 👋")
    await group.start("sketch")
    await group.play_until("reveal")
    await group.perform(0, {"type": "end"})
    while not (group.host.game.kind == kind and group.phase == phase and group.host.game.ending != "host"):
        await group.start(kind)
        if phase == "tiebreak":
            await group.play_until("coding")
            while group.phase != "tiebreak":
                await group.perform(0, {"type": "wait"})
        await group.play_until(phase, "finished")
    if phase == "guessing":
        seat = next(seat for seat, client in enumerate(group.clients) if client.game.your_team != client.game.team)
        await group.perform(seat, {"type": "say", "to": "team", "text": "Any ideas?"})
    if phase == "finished" and group.released.has_pieces:
        await group.give_hearts()
    if phase in HALF_DONE:
        await group.perform(*group.next_action())
    for seat, move in typing_in(group, phase):
        assert (await group.perform(seat, {"type": "move", **move})).type == "done"


def typing_in(group, phase):
    """Moves that leave one seat's or team's work typed, and another's handed in."""
    games = [client.game for client in group.clients[:-1]]
    if phase == "assigning" and group.released.has_pieces:
        writing = {note.writer for note in games[0].notes if not note.written}
        seat = next(seat for seat, client in enumerate(group.clients) if client.id in writing)
        yield seat, {"move": "draft", "character": TYPED}
    for seat, game in enumerate(games):
        if phase == "coding" and "your_turn" in game:
            in_play = game.your_team == game.team
            yield seat, {"move": "draft", "words": ["", TYPED]} if in_play else {"move": "clues", "clues": [*"xyz"]}
        if phase == "tiebreak":
            yield seat, {"move": "draft" if game.your_team == "a" else "keywords", "words": ["", TYPED, "", ""]}


async def leave_after(group, kind):
    """The game is only a summary now, with hearts that came after its end. In the lobby somebody has doodled."""
    await group.start(kind)
    await group.play_until("finished")
    if group.released.has_pieces:
        await group.give_hearts()
    await group.perform(0, {"type": "lobby"})
    if group.released.has_pieces:
        await group.perform(1, {"type": "doodle"})


@pytest.mark.parametrize(("released", "kind"), RELEASED_GAMES, indirect=["released"])
@pytest.mark.long
async def test_rooms_in_every_phase_open_whole_and_their_games_finish(released, old_database, gather, kind):
    stored = {}
    with released.serve(old_database, **UNLIMITED) as old:
        for seed, phase in enumerate([*PHASES[kind], None]):
            group = await gather(old, seed=seed)
            await (leave_in(group, kind, phase) if phase else leave_after(group, kind))
            assert group.phase == phase
            await group.reconnect(old)
            stored[group] = await all_that_is_held(group)

    stage_this_build(old_database)
    with running_server(old_database, **UNLIMITED) as new:
        for group, before in stored.items():
            await group.reconnect(new)
            for client, then, now in zip(group.clients, before, await all_that_is_held(group), strict=True):
                checked(now["view"])
                now["lines"] = now["lines"][: len(then["lines"])]
                now["files"] |= {
                    path: await fetched(client, path) for path in then["files"].keys() - now["files"].keys()
                }
                lost = unexcused(losses(then, now, loose={"version"}))
                assert not lost, "\n".join([f"In {group.phase}:", *lost])
            if any(typing_in(group, group.phase)):
                await group.perform(0, {"type": "wait"})
                assert any(TYPED in str(client.game) for client in group.clients)
            if not group.phase:
                await group.start(kind)
            await group.play_until("finished")
            assert group.host.game.ending == "played"
            assert await files_of(group.host)
        assert new.sql("SELECT code FROM rooms WHERE failures > 0") == []
