SETTINGS = [
    {"topic": "Marsupials", "own_words": "off"},
    {"topic": "Marsupials", "ends_when": "all", "history": False, "own_words": "mixed"},
    {"topic": "Marsupials", "ends_when": "first", "ask_seconds": 60, "own_words": "only"},
]
GUARDS_CHAT = True


def move(name, **fields):
    return {"type": "move", "move": name, **fields}


def write_note(game, random):
    if next(note["written"] for note in game["notes"] if note["seat"] == game["target"]):
        return None
    link = random.choice([None, f"https://example.org/{random.randrange(10**9):09}"])
    return move("assign", character=f"numbat{random.randrange(10**9):09}", link=link)


def take_turn(seat, views, random):
    notes = [note for view in views for note in (view["game"] or {}).get("notes", [])]
    own = [move("guess", text=note["character"]) for note in notes if note["seat"] == seat and "character" in note]
    return random.choice([*own[:1], move("guess", text="A teapot"), *[move("ask", text="Do I have a tail?")] * 2])


def vote(game, seat, random):
    asked = game["asked"]
    if {"seat": seat, "vote": None} not in asked["votes"]:
        return None
    votes = ["no", "no", "yes"] if asked["kind"] == "guess" else ["yes", "yes", "no", "unknown", "discuss"]
    return move("vote", vote=random.choice(votes))


def act(view, views, random):
    game, seat = view["game"], view["you"]["seat"]
    if not view["you"]["playing"]:
        return None
    match game["phase"], game["turn"] == seat:
        case "assigning", _:
            return write_note(game, random)
        case "asking", True:
            return take_turn(seat, views, random)
        case "voting", False:
            return vote(game, seat, random)
        case "deciding", True:
            return move(random.choice(["accept", "discuss"]))
        case "discussing", True:
            return move("accept")
        case "result", True:
            return move("next")
    return None


def secrets(table, room):
    rows = table.sql(
        "SELECT persona, link, ARRAY(SELECT id FROM players(room_id) WHERE id <> seat_id) "
        "FROM games, who_am_i_characters(games) WHERE room_id = %s AND place IS NULL AND ending IS NULL",
        room,
    )
    for character, link, others in rows:
        yield from ((secret, set(others)) for secret in (character, link) if secret)


def scores(table, room):
    return dict(table.sql("SELECT seat_id, 1 FROM who_am_i_notes WHERE room_id = %s AND place = 1", room))
