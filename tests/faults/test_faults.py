import asyncio

import pytest

from tests.faults import client_faults, ledger, server_faults
from tests.faults.stack import running_stack
from tests.faults.trial import running_trial

FAULTS = [
    server_faults.worker_killed,
    server_faults.worker_killed_before_its_bell,
    server_faults.listener_cut,
    pytest.param(server_faults.listener_black_holed, marks=pytest.mark.long),
    pytest.param(server_faults.all_listeners_black_holed, marks=pytest.mark.long),
    server_faults.database_crashed,
    pytest.param(server_faults.standby_promoted, marks=pytest.mark.long),
    pytest.param(server_faults.workers_upgraded, marks=pytest.mark.long),
    pytest.param(client_faults.client_stops_reading, marks=pytest.mark.long),
    client_faults.client_floods,
    pytest.param(client_faults.thousand_never_say_hello, marks=pytest.mark.long),
]

# Each statement damages a room, and the ledger must then say these words.
ROOM = "(SELECT id FROM rooms WHERE code = %s)"
FIRST_LINE = f"(SELECT min(seq) FROM chat_lines WHERE room_id = {ROOM} AND seat_id IS NOT NULL)"
DEADLINE = f"({ROOM}, now(), 'deadline', NULL, jsonb_build_object('timer', 'phase', 'step', 1))"
LOG = "INSERT INTO events (room_id, happened_at, kind, seat_id, details)"
DAMAGE = {
    f"DELETE FROM events WHERE room_id = {ROOM} AND kind = 'move'": ("move (", "is missing"),
    f"{LOG} SELECT room_id, now(), kind, seat_id, details FROM events WHERE room_id = {ROOM} AND kind = 'start'": (
        "move ('start'",
        "is doubled",
    ),
    f"DELETE FROM chat_lines WHERE room_id = {ROOM} AND seq = {FIRST_LINE}": ("line ", "is missing"),
    "INSERT INTO chat_lines (room_id, seq, seat_id, channel, text) SELECT room_id, seq + 1000, seat_id, channel, text "
    f"FROM chat_lines WHERE room_id = {ROOM} AND seq = {FIRST_LINE}": ("line ", "is doubled"),
    f"DELETE FROM ink WHERE room_id = {ROOM} AND index > 0": ("ink is missing",),
    f"INSERT INTO ink SELECT room_id, sheet_id, 100000, chunk FROM ink WHERE room_id = {ROOM} AND index = 0": (
        "ink that is doubled",
    ),
    f"UPDATE game_players SET score = score + 1 WHERE room_id = {ROOM}": ("its scores",),
    f"UPDATE timers SET due_at = due_at + '1 minute' WHERE room_id = {ROOM}": ("its view",),
    f"{LOG} VALUES {DEADLINE}, {DEADLINE}": ("fired twice",),
    f"{LOG} VALUES ({ROOM}, now(), 'away', 1, '{{}}')": ("counted as away",),
}
SKIP = f"SELECT fire_timer(games, 'skip'), settle(room_id) FROM games WHERE room_id = {ROOM}"
CRASH_AND_NEXT_ROUND = [
    f"DELETE FROM ink WHERE room_id = {ROOM} AND index >= 5",
    f"UPDATE sheets SET count = least(count, 5) WHERE room_id = {ROOM}",
    SKIP,
    SKIP,
]


@pytest.fixture(scope="module")
def stack():
    with running_stack() as stack:
        yield stack


@pytest.fixture
async def trial(stack):
    async with running_trial(stack, seed=1) as trial:
        yield trial


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.__name__)
async def test_nothing_is_lost(trial, fault):
    await trial.suffer(fault)


async def test_ink_that_a_crash_lost_is_handed_in_though_its_round_ends_before_the_drawer_hears(trial):
    """A crash loses ink only by chance, so this one is made to, while the workers are held still."""
    crowd, primary = trial.crowd, trial.stack.pair.primary
    drawer, sheet = crowd.drawer, crowd.drawer.pad.sheet
    drawing, workers = drawer.pad.drawings[sheet], [worker for node in trial.stack.nodes for worker in node.workers]
    await crowd.until(lambda: drawing.acknowledged > 10)
    async with crowd.resting():
        await crowd.until(lambda: drawing.acknowledged == len(drawing.chunks))
        try:
            for worker in workers:
                worker.suspend()
            await asyncio.to_thread(primary.crash)
            await asyncio.to_thread(primary.start)
            for statement in CRASH_AND_NEXT_ROUND:
                await trial.sql(statement, drawer.code)
        finally:
            for worker in workers:
                worker.resume()
        await crowd.until(lambda: drawer.game.sheet != sheet)
        await asyncio.to_thread(trial.stack.wait_until_ready)
        assert await trial.ledger.audit() == []


async def is_reported(trial, *phrases):
    return any(all(phrase in problem for phrase in phrases) for problem in await trial.ledger.audit(patience=0))


async def test_the_ledger_catches_planted_damage(trial, monkeypatch):
    studio = trial.crowd.studio
    await trial.crowd.roll_call()
    # A roll call needs only one chunk, and the damage takes those after the first.
    await trial.crowd.until(lambda: len(trial.crowd.drawer.pad.chunks) > 1)
    async with trial.crowd.resting():
        assert await trial.ledger.audit() == []

        studio[0].lines.append(studio[0].lines[-1])
        assert await is_reported(trial, "its chat")
        next(bot for bot in studio if bot is not trial.crowd.drawer).pad.chunks.pop()
        assert await is_reported(trial, "its picture")

        for statement, phrases in DAMAGE.items():
            assert not await is_reported(trial, studio[0].code, *phrases), statement
            await trial.sql(statement, *[studio[0].code] * statement.count("%s"))
            assert await is_reported(trial, studio[0].code, *phrases), statement

        monkeypatch.setattr(ledger, "MEMORY_MIB", 10)
        assert await is_reported(trial, "a worker grew")
        log = trial.stack.folder / "planted.log"
        log.write_text("Traceback (most recent call last):\n")
        monkeypatch.setattr(trial.stack.nodes[0], "log", log)
        assert await is_reported(trial, "logged: Traceback")
