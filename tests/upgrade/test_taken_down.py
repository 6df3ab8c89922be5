"""What a host took down under a release stays down, and takes nothing else with it."""

import json

import pytest

from tests.support.servers import running_server
from tests.upgrade.holdings import fetched, files_of, sheets_in
from tests.upgrade.staging import UNLIMITED, stage_this_build

GALLERIES = {"sketch": "gallery", "exquisite": "figures", "telephone": "chains"}


async def take_down(group, kind, *, is_past):
    """Wipes a loved drawing, and removes the third player, whose parts of a figure were uploads."""
    await group.start(kind)
    await group.play_until("finished")
    await group.give_hearts()
    wiped = min(sheets_in(group.host.game[GALLERIES[kind]]))
    assert (await group.perform(0, {"type": "wipe", "sheets": [wiped]})).type == "done"
    if is_past:
        await group.start("intercept")
    removed = group.clients.pop(2)
    await removed.do("say", text="Something rude")
    assert (await group.perform(0, {"type": "remove", "seat": removed.id})).type == "done"


def made_by_people(files, kind):
    """Every picture and sheet, the sentences, and the hearts. Standings are worked out anew, and are left out."""
    [summary] = [found["game"] for found in files.values() if isinstance(found, dict)]
    sentences = [entry.get("text") for chain in summary.get("chains", []) for entry in chain]
    return {
        "pictures": {path.partition("?")[0]: found for path, found in files.items() if is_picture(path, found)},
        "sentences": [text for text in sentences if text],
        "hearts": summary["hearts"],
        "gallery": len(summary[GALLERIES[kind]]),
    }


def is_picture(path, found):
    return found and not isinstance(found, dict) and not path.endswith(".csv")


@pytest.mark.parametrize("released", ["f71c157"], indirect=True)
async def test_what_was_wiped_or_removed_stays_gone_and_the_rest_is_whole(released, old_database, gather):
    stored = []
    with released.serve(old_database, **UNLIMITED) as old:
        for kind in GALLERIES:
            for is_past in False, True:
                group = await gather(old)
                await take_down(group, kind, is_past=is_past)
                stored.append((group, kind, made_by_people(await files_of(group.host), kind)))

    stage_this_build(old_database)
    with running_server(old_database, **UNLIMITED) as new:
        for group, kind, before in stored:
            await group.reconnect(new)
            assert before["pictures"]
            # The release left hearts on what had gone from a game that was no longer on show.
            pieces = (await fetched(group.host, f"/api/summaries/{group.host.view.room.history[0].summary}"))["game"][
                "pieces"
            ]
            standing = {piece["number"] for piece in pieces if "down" not in piece}
            before["hearts"] = [given for given in before["hearts"] if given["piece"] in standing]
            assert before["hearts"]
            assert made_by_people(await files_of(group.host), kind) == before, kind
            assert "Something rude" not in json.dumps(group.host.lines)


@pytest.mark.parametrize("released", ["f71c157"], indirect=True)
async def test_a_stored_award_is_kept_until_the_piece_that_earned_it_goes(released, old_database, gather):
    with released.serve(old_database, **UNLIMITED) as old:
        group = await gather(old)
        await group.start("telephone")
        await group.play_until("finished")
        await group.give_hearts()
        path = f"/api/summaries/{group.host.game.summary}"
        sentence, drawing = group.host.game.chains[0][:2]
        assert (await group.perform(-1, {"type": "heart", "piece": 101})).type == "done"
        await group.perform(0, {"type": "lobby"})
    # A seeded game earns few awards, so these are put where the release keeps them.
    awards = [
        {"award": "artist", "seats": [drawing.seat], "figure": 2},
        {"award": "writer", "seats": [sentence.seat], "figure": 1},
        {"award": "rainbow", "seats": [drawing.seat], "figure": 7},
    ]
    group.database.execute("UPDATE summaries SET game['awards'] = %s", [json.dumps(awards)])
    group.database.execute("UPDATE sheets SET colours = 7 WHERE id = %s", [drawing.sheet])

    stage_this_build(old_database)
    with running_server(old_database, **UNLIMITED) as new:
        await group.reconnect(new)
        assert (await fetched(group.host, path))["game"]["awards"] == awards
        other = (await fetched(group.host, path))["game"]["chains"][1][1]
        for sheet, left in ((other["sheet"], awards), (drawing.sheet, awards[1:2])):
            assert (await group.perform(0, {"type": "wipe", "sheets": [sheet]})).type == "done"
            assert (await fetched(group.host, path))["game"]["awards"] == left
