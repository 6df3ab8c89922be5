SETTINGS = [
    {"rounds": 2},
    {"rounds": 2, "prompts": "host", "own_words": "only", "seconds": None},
    {"rounds": 2, "prompts": "players", "seconds": 20},
]
WATCHERS_OWN = {"offered", "pairs_left", "picked", "wall", "text", "done"}


def draws(view):
    return view["game"]["phase"] == "drawing" and view["game"]["done"] is False


def act(view, views, random):
    game = view["game"]
    if game["phase"] == "review":
        return {"type": "skip"} if "wall" in game else None
    if game["offered"]:
        return {"type": "move", "move": "pick", "piece": random.choice(game["offered"])["piece"]}
    if game["done"] is not False:
        return None
    if game["phase"] == "prompting" and not game["text"]:
        return {"type": "move", "move": "write", "text": f"quokka{random.randrange(10**9):09}"}
    return {"type": "move", "move": "done"}


def secrets(table, room):
    """A prompt is its writer's until a round has it."""
    unused = "SELECT text, maker_id FROM pieces WHERE room_id = %s AND group_no IS NULL AND text ~ '^(quokka|wombat)'"
    return [(text, {writer}) for text, writer in table.sql(unused, room)]


def readers(table, room):
    """A drawing is open to all once it competes, and to the host while they review it."""
    rows = table.sql(
        """
        SELECT sheet_id, maker_id, shown OR pieces.id IN (SELECT piece FROM showdown_entries WHERE room_id = rooms.id),
            CASE WHEN phase = 'review' AND group_no = round AND NOT blank THEN host_id END
        FROM rooms JOIN games ON room_id = id JOIN showdown_games USING (room_id) JOIN pieces USING (room_id)
        WHERE room_id = %s AND sheet_id IS NOT NULL
        """,
        room,
    )
    return {sheet: None if is_open else {artist, host} - {None} for sheet, artist, is_open, host in rows}


def scores(table, room):
    earned = "SELECT maker_id, sum(points) FROM pieces WHERE room_id = %s AND points > 0 AND NOT taken_down GROUP BY 1"
    return dict(table.sql(earned, room))
