SETTINGS = [
    {"steps": 3},
    {"mode": "draw_first", "steps": 4, "write_seconds": 10, "draw_seconds": 20},
    {"mode": "sandwich", "steps": 4, "signed": True},
    {"mode": "blind", "steps": 3, "pace": "quickening"},
    {"mode": "story", "steps": 5, "pace": "most"},
    {"mode": "question", "steps": 3},
    {"mode": "finish_it", "steps": 3},
    {"mode": "add_on", "steps": 4},
    {"mode": "torn", "steps": 3},
    {"mode": "animation", "steps": 3, "backdrop": True},
    {"mode": "flipbook", "steps": 2},
    {"mode": "copies", "steps": None, "draw_seconds": None},
]
DRAWN = [settings for settings in SETTINGS if settings.get("mode") != "story"]
# Each entry, and whoever is now working from it or on top of it. A copier's look is over when its timer is, and nobody
# is given the ink of a picture that is torn.
ENTRIES = """
    WITH RECURSIVE game AS (
        SELECT room_id, first_step, settings ->> 'mode' AS mode FROM games WHERE room_id = %s
    ), working AS (
        SELECT pieces.*, look FROM game JOIN tasks USING (room_id) JOIN telephone_places USING (room_id, seat_id)
        JOIN pieces ON (pieces.room_id, pieces.id) = (tasks.room_id, tasks.piece)
    ), beneath (reader, sheet) AS (
        SELECT maker_id, sheet_id FROM working
        UNION
        SELECT reader, lies_on FROM game JOIN sheets USING (room_id) JOIN beneath ON id = sheet WHERE mode <> 'torn'
    )
    SELECT entry.text, entry.sheet_id, entry.shown, entry.maker_id || ARRAY(
        SELECT maker_id FROM working
        WHERE follows = entry.id AND (entry.sheet_id IS NULL OR mode NOT IN ('copies', 'torn')
            OR look IN (SELECT name FROM timers WHERE timers.room_id = game.room_id))
        UNION
        SELECT reader FROM beneath WHERE sheet = entry.sheet_id
    )
    FROM game JOIN pieces AS entry USING (room_id, first_step)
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
    if game["copying"] and game["given"] and not game["seen"]:
        return {"type": "move", "move": "seen"}
    if game["task"] != "draw" and not game["text"]:
        return {"type": "move", "move": "write", "text": f"quokka{random.randrange(10**9):09}"}
    return {"type": "move", "move": "done"}


def secrets(table, room):
    """Only the bots' own sentences are sure to be unlike any other."""
    for text, _, shown, allowed in table.sql(ENTRIES, room):
        if text and text.startswith(("quokka", "wombat")) and not shown:
            yield text, set(allowed)


def readers(table, room):
    """Who may see each sheet that is part of a chain, or may yet be. None is everyone."""
    rows = table.sql(ENTRIES, room)
    return {sheet: None if shown else set(allowed) for _, sheet, shown, allowed in rows if sheet}


def scores(table, room):
    return dict(
        table.sql(
            "SELECT maker_id, count(*) FROM games JOIN pieces USING (room_id, first_step) JOIN hearts USING (room_id) "
            "WHERE room_id = %s AND piece = id AND maker_id IS NOT NULL GROUP BY 1",
            room,
        )
    )
