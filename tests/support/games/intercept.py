from collections import defaultdict

SETTINGS = [{"own_words": "only"}, {"own_words": "mixed", "seconds": None}]


def move(name, **fields):
    return {"type": "move", "move": name, **fields}


def nonsense(random):
    return f"numbat{random.randrange(10**9):09}"


def act(view, views, random):
    game, seat = view["game"], view["you"]["seat"]
    if not view["you"]["playing"] or game["paused"]:
        return None
    others = [other["game"] for other in views if other["game"]]
    if "your_turn" in game and not game["your_turn"]["handed_in"]:
        return move("clues", clues=[nonsense(random) for _ in range(3)])
    if game["phase"] == "teams":
        if game["crowded"]:
            return move("side", team=None) if game.get("your_team") == game["crowded"] else None
        return move("deal") if "your_team" in game else move("side", team=random.choice("ab"))
    if game["phase"] == "guessing":
        return guess(game, seat, others, random)
    if game["phase"] == "result":
        return move("next")
    if game["phase"] == "tiebreak" and not game["teams"][game["your_team"]]["locked"]:
        rivals = [other for other in others if other.get("your_team", game["your_team"]) != game["your_team"]]
        known = rivals[0].get("keywords", []) if rivals else []
        return move("keywords", words=[random.choice([*known[place : place + 1], "teapot"]) for place in range(4)])
    return None


def guess(game, seat, others, random):
    """Follows the team's lowest seat that has proposed, so that bots who all speak at once still come to agree."""
    team = game["teams"][game["your_team"]]
    if team["locked"] or seat not in team["guessers"]:
        return None
    proposed = {each["seat"]: each["code"] for each in game["proposals"] if each["seat"] in team["guessers"]}
    if proposed:
        wanted = proposed[min(proposed)]
        return None if proposed.get(seat) == wanted else move("propose", code=wanted)
    if "keywords" in game and "your_turn" not in game and random.random() < 0.2:
        return {"type": "say", "to": "team", "text": f"is it {random.choice(game['keywords'])}"}
    known = [other["code"] for other in others if "code" in other and other.get("your_team") == game["team"]]
    cheats = known and random.random() < (0.8 if game["team"] == game["your_team"] else 0.4)
    return move("propose", code=known[0] if cheats else random.sample(range(1, 5), 3))


def secrets(table, room):
    if table.value("SELECT phase FROM games WHERE room_id = %s", room) in {"teams", "finished"}:
        return
    members = defaultdict(set)
    for seat, team in table.sql("SELECT seat_id, team FROM intercept_members WHERE room_id = %s", room):
        members[team].add(seat)
    yield from keywords(table, room, members)
    yield from codes(table, room, members)
    for codemaster, clues in table.sql(
        "SELECT codemaster_id, intercept_clues(turn) FROM games, intercept_turns AS turn "
        "WHERE games.room_id = %s AND turn.room_id = games.room_id AND NOT revealed "
        "AND NOT (phase = 'guessing' AND turn.team = (intercept_state(games)).team)",
        room,
    ):
        yield from ((clue, {codemaster}) for clue in clues if any(map(str.isdigit, clue)))


def keywords(table, room, members):
    """Only the room's own words, since a built-in one may be part of any text. A team sees its own answers too."""
    own = {word for (word,) in table.sql("SELECT word FROM room_words WHERE room_id = %s", room)}
    knowing = defaultdict(set)
    for team, words in table.sql("SELECT team, keywords || answers FROM intercept_teams WHERE room_id = %s", room):
        for word in own.intersection(words):
            knowing[word] |= members[team]
    return knowing.items()


def codes(table, room, members):
    """There are only 24 codes, so one seat's secret may be another's guess, or have been shown in an earlier turn."""
    knowing, shown = defaultdict(set), set()
    for team, codemaster, code, own, rival, revealed in table.sql(
        "SELECT team, codemaster_id, code, own_guess, rival_guess, revealed FROM intercept_turns WHERE room_id = %s",
        room,
    ):
        for digits, seats in (code, {codemaster}), (own, members[team]), (rival, members["b" if team == "a" else "a"]):
            if digits and revealed:
                shown.add(tuple(digits))
            elif digits:
                knowing[tuple(digits)] |= seats
    for seat, team, code in table.sql(
        "SELECT seat_id, team, code FROM intercept_proposals JOIN intercept_members USING (room_id, seat_id) "
        "WHERE room_id = %s",
        room,
    ):
        knowing[tuple(code)] |= members[team]
        yield {"seat": seat, "code": code}, members[team]
    yield from ((list(code), seats) for code, seats in knowing.items() if code not in shown)
