SETTINGS = [
    {"steps": 3},
    {"mode": "draw_first", "steps": 4, "write_seconds": 10, "draw_seconds": 20},
    {"mode": "copies", "steps": None, "draw_seconds": None},
]
# Each entry, and whoever is now working from it. A copier's look is over when its timer is.
ENTRIES = """
    SELECT entry.text, entry.sheet_id, entry.shown, entry.maker_id, reader.maker_id
    FROM games
    JOIN pieces AS entry USING (room_id, first_step)
    LEFT JOIN (
        SELECT pieces.*, look FROM tasks JOIN telephone_places USING (room_id, seat_id)
        JOIN pieces ON (pieces.room_id, pieces.id) = (tasks.room_id, tasks.piece)
    ) AS reader
        ON (reader.room_id, reader.follows) = (entry.room_id, entry.id)
        AND (entry.sheet_id IS NULL OR reader.sheet_id IS NULL
            OR reader.look IN (SELECT name FROM timers WHERE timers.room_id = games.room_id))
    WHERE games.room_id = %s
"""


def draws(view):
    return view["game"]["task"] == "draw" and view["you"]["seat"] in view["game"]["working"]


def act(view, views, random):
    game, seat = view["game"], view["you"]["seat"]
    if album := game.get("album"):
        loved = {given["piece"] for given in game["hearts"]}
        newest = [entry for entry in album["entries"][-1:] if album["chain"] == 1 and "down" not in entry]
        for entry in newest:
            if view["you"]["playing"] and entry["seat"] != seat and entry["piece"] not in loved:
                return {"type": "move", "move": "heart", "piece": entry["piece"]}
        return {"type": "move", "move": "next", "beat": album["beat"]} if view["you"]["host"] else None
    if seat not in game["working"]:
        return None
    if game["task"] != "draw" and not game["text"]:
        return {"type": "move", "move": "write", "text": f"quokka{random.randrange(10**9):09}"}
    return {"type": "move", "move": "done"}


def secrets(table, room):
    """Only the bots' own sentences are sure to be unlike any other."""
    for text, _, shown, author, reader in table.sql(ENTRIES, room):
        if text and text.startswith(("quokka", "wombat")) and not shown:
            yield text, {author, reader}


def readers(table, room):
    """Who may see each sheet that is part of a chain, or may yet be. None is everyone."""
    rows = table.sql(ENTRIES, room)
    return {sheet: None if shown else {author, reader} - {None} for _, sheet, shown, author, reader in rows if sheet}


def scores(table, room):
    return dict(
        table.sql(
            "SELECT maker_id, count(*) FROM games JOIN pieces USING (room_id, first_step) JOIN hearts USING (room_id) "
            "WHERE room_id = %s AND piece = id AND maker_id IS NOT NULL GROUP BY 1",
            room,
        )
    )
