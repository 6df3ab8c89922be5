"""Every schema by the part that it plays, for the generators of types and docs."""

from parlour.api.schemas import commands, http, links, replies, tasks
from parlour.api.schemas.route import Route
from parlour.api.schemas.words import WordsPreview
from parlour.games import GAMES

CLIENT_MESSAGES = (*commands.PLAIN_MESSAGES, *(move for game in GAMES.values() for move in game.moves))
SERVER_MESSAGES = replies.SERVER_MESSAGES
# Wherever a schema nests `GameFrame`, the value is one of these.
GAME_VIEWS = tuple(game.view for game in GAMES.values())
ERROR = replies.Problem

ROOM = "/api/rooms/{code}"
ROUTES = (
    Route("GET", "/api/about", "The games and limits of this server.", answer=http.About),
    Route("POST", "/api/rooms", "Makes a room and seats its owner.", 201, http.RoomRequest, http.Ticket),
    Route("GET", "/api/rooms", "The public rooms.", answer=http.RoomCard, many=True),
    Route("GET", ROOM, "What the join page needs.", answer=http.RoomCard),
    Route("DELETE", ROOM, "Deletes the room. Needs the owner's token.", 204),
    Route("POST", f"{ROOM}/seats", "Takes a seat.", 201, http.SeatRequest, http.Ticket),
    Route("POST", f"{ROOM}/screens", "Seats a big screen, which needs no name.", 201, answer=http.Ticket),
    Route("POST", f"{ROOM}/claims", "Asks for a disconnected seat by name.", 202, http.NameRequest, http.Ticket),
    Route("GET", f"{ROOM}/claim", "How a claim stands. Needs the claim's token.", answer=http.ClaimStatus),
    Route("GET", f"{ROOM}/request", "How a claim or a knock stands. Needs its token.", answer=http.RequestStatus),
    Route("DELETE", f"{ROOM}/request", "Withdraws a claim or a knock. Needs its token.", 204),
    Route("POST", f"{ROOM}/knocks", "Asks the host to be let in.", 202, http.KnockRequest, http.KnockTicket),
    Route("POST", f"{ROOM}/turned-away", "Tells the host that someone found no seat free.", 204, http.RoleRequest),
    Route("POST", f"{ROOM}/transfers", "A key that moves a seat. Needs its token.", 201, answer=http.TransferOffer),
    Route("POST", f"{ROOM}/arrivals", "Takes over a seat with that key.", 201, http.TransferRequest, http.Ticket),
    Route("POST", f"{ROOM}/computers/{{seat}}", "Takes over a computer player. For the host.", 201, answer=http.Ticket),
    Route("PUT", f"{ROOM}/words", "Replaces the room's word list. Needs the host's token.", answer=http.WordsRead),
    Route("GET", f"{ROOM}/words", "The room's word list, as text. Needs the host's token."),
    Route("DELETE", f"{ROOM}/words", "Removes it. Needs the host's token.", 204),
    Route("POST", f"{ROOM}/words/preview", "Whether a list is a table. Needs the host's token.", answer=WordsPreview),
    Route("GET", f"{ROOM}/sheets/{{sheet}}", "All of a sheet's ink, as one chunk. Needs a token of its audience."),
    Route(
        "GET", f"{ROOM}/work", "How far those who work in private have got. For any seat.", answer=tasks.WorkInProgress
    ),
    Route("GET", f"{ROOM}/sheets/{{sheet}}/under", "A PNG of what lies under an open sheet. For its drawer."),
    Route("POST", f"{ROOM}/sheets/{{sheet}}", "Hands in ink that came late. Needs its drawer's token.", 204),
    Route("GET", f"{ROOM}/setup", "Every game's changed settings. For the host.", answer=links.ChosenSettings),
    Route("PUT", f"{ROOM}/tally", "Carries earlier wins on. For the host.", 204, links.TallyRequest),
    Route(
        "POST",
        f"{ROOM}/link",
        "Makes a standing link. Needs the owner's token.",
        201,
        links.NewLinkRequest,
        links.NewLink,
    ),
    Route("GET", "/api/links/{key}", "Where a standing link leads now.", answer=links.LinkState),
    Route("POST", "/api/links/{key}/seats", "Joins its room, or starts one.", 201, links.LinkRequest, links.LinkTicket),
    Route("GET", "/api/summaries/{key}", "A finished game.", answer=http.Summary),
    Route("GET", "/api/summaries/{key}/results.csv", "Its results, for a spreadsheet."),
    Route("GET", "/api/summaries/{key}/cover.png", "Its most-loved pictures, for the preview of its link."),
    Route("GET", "/api/summaries/{key}/sheets/{sheet}", "All the ink of one of its sheets, as one chunk."),
    *(route for game in GAMES.values() for route in game.documented_routes),
)
