/* Generated from the marshmallow schemas by `make generate`. Do not edit. */

/**
 * Anything that crosses the wire.
 */
export type Wire =
  | ClientMessage
  | ServerMessage
  | GameView
  | About
  | Admit
  | AnswerKnocks
  | Awaited
  | Award
  | Bar
  | ChangeRole
  | Changes
  | Chat
  | ChatLine
  | ChosenSettings
  | ClaimStatus
  | Computers
  | DeleteLine
  | Done
  | Doodle
  | Door
  | DroppedWord
  | Effort
  | End
  | EntryParts
  | ExquisiteFigure
  | ExquisitePart
  | ExquisiteSettings
  | ExquisiteView
  | GameCard
  | GameFrame
  | GameSetup
  | HandIn
  | HandOver
  | Heart
  | Hearts
  | Hello
  | InkCursor
  | InterceptAnswer
  | InterceptClues
  | InterceptCursor
  | InterceptDeal
  | InterceptDraft
  | InterceptKeywords
  | InterceptMoveCursor
  | InterceptNext
  | InterceptOpenTurn
  | InterceptPick
  | InterceptProposal
  | InterceptPropose
  | InterceptSettings
  | InterceptSide
  | InterceptTeam
  | InterceptTeams
  | InterceptTurn
  | InterceptView
  | Knock
  | KnockRequest
  | KnockTicket
  | Layer
  | Leave
  | LimitMet
  | Limits
  | LinkRequest
  | LinkState
  | LinkTicket
  | Lobby
  | Look
  | NameRequest
  | Named
  | NewLink
  | NewLinkRequest
  | Options
  | PadSheet
  | PatchOperation
  | Pause
  | Piece
  | Ping
  | PlayedGame
  | Pong
  | Problem
  | Queue
  | React
  | Refused
  | Relent
  | Remove
  | Rename
  | Report
  | RequestStatus
  | Resume
  | RoleRequest
  | Room
  | RoomCard
  | RoomRequest
  | Say
  | Seat
  | SeatReacted
  | SeatRequest
  | SeatTyping
  | Setup
  | SheetCount
  | ShowdownDrawing
  | ShowdownFinalist
  | ShowdownPick
  | ShowdownSettings
  | ShowdownView
  | ShowdownYours
  | Site
  | SketchAudience
  | SketchChoose
  | SketchDrawing
  | SketchPlacing
  | SketchPoints
  | SketchReroll
  | SketchSettings
  | SketchTeam
  | SketchView
  | SketchWrongGuess
  | Skip
  | Source
  | Standing
  | Start
  | StopWaiting
  | Summary
  | Swap
  | TableChoice
  | TableRow
  | TallyRequest
  | TelephoneAlbum
  | TelephoneBack
  | TelephoneEntry
  | TelephoneGiven
  | TelephoneHeart
  | TelephoneHold
  | TelephoneLoved
  | TelephoneNext
  | TelephoneSeen
  | TelephoneSettings
  | TelephoneShown
  | TelephoneSpeed
  | TelephoneSurprise
  | TelephoneView
  | Ticket
  | TransferOffer
  | TransferRequest
  | Typing
  | Underlay
  | UseWords
  | View
  | VoteOut
  | WhoAmIAccept
  | WhoAmIArticle
  | WhoAmIAsk
  | WhoAmIAskAloud
  | WhoAmIAssign
  | WhoAmIBallot
  | WhoAmIDiscuss
  | WhoAmIDraft
  | WhoAmIGuess
  | WhoAmILookup
  | WhoAmINext
  | WhoAmINote
  | WhoAmIOffer
  | WhoAmISettings
  | WhoAmITurn
  | WhoAmIView
  | WhoAmIVote
  | Wins
  | Wipe
  | WordListCard
  | WordTable
  | WordsPreview
  | WordsRead
  | WorkInProgress
  | Write
  | You;
export type ClientMessage =
  | Hello
  | Ping
  | Typing
  | React
  | Say
  | Start
  | Setup
  | Lobby
  | ChangeRole
  | Queue
  | Swap
  | Leave
  | Heart
  | VoteOut
  | Options
  | UseWords
  | Admit
  | Remove
  | HandOver
  | Skip
  | StopWaiting
  | Pause
  | End
  | AnswerKnocks
  | Relent
  | Rename
  | Look
  | DeleteLine
  | Wipe
  | Report
  | Computers
  | Doodle
  | HandIn
  | Resume
  | InterceptSide
  | InterceptDeal
  | InterceptClues
  | InterceptDraft
  | InterceptPick
  | InterceptPropose
  | InterceptNext
  | InterceptMoveCursor
  | InterceptAnswer
  | InterceptKeywords
  | Write
  | ShowdownPick
  | SketchChoose
  | SketchReroll
  | TelephoneSurprise
  | TelephoneSeen
  | TelephoneHeart
  | TelephoneHold
  | TelephoneNext
  | TelephoneBack
  | TelephoneSpeed
  | WhoAmIAssign
  | WhoAmIDraft
  | WhoAmIAsk
  | WhoAmIAskAloud
  | WhoAmIGuess
  | WhoAmIVote
  | WhoAmIAccept
  | WhoAmIDiscuss
  | WhoAmINext;
export type ServerMessage = View | Changes | Chat | SheetCount | SeatTyping | SeatReacted | Done | Refused | Pong;
export type GameView = ExquisiteView | InterceptView | ShowdownView | SketchView | TelephoneView | WhoAmIView;

/**
 * Takes the seat. The first message on a socket. Unknown fields are ignored.
 */
export interface Hello {
  type: "hello";
  token: string;
  /**
   * The last `seq` that you hold.
   */
  chat?: number | null;
  ink?: InkCursor | null;
  /**
   * After the first `view`, send `changes` in place of views.
   */
  changes?: boolean;
  /**
   * Send the counts and ink of the sheets in `room.doodles` too.
   */
  pad?: boolean;
}
export interface InkCursor {
  sheet: number;
  /**
   * How many of its chunks you hold.
   */
  count: number;
}
/**
 * Asks for a `pong`.
 */
export interface Ping {
  type: "ping";
}
/**
 * Tells the room that you are typing. Never stored.
 */
export interface Typing {
  type: "typing";
}
/**
 * Shows the room a reaction. Never stored.
 */
export interface React {
  type: "react";
  reaction: "laugh" | "love" | "wow" | "clap" | "puzzled";
}
/**
 * A chat line. A game may judge it as a guess, or narrow its audience.
 */
export interface Say {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "say";
  text: string;
  to?: "room" | "team";
}
/**
 * Starts the game that is set up. Only the host may change it.
 */
export interface Start {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "start";
  game?: string;
  /**
   * Those of the game's settings that change.
   */
  settings?: {
    [k: string]: unknown;
  };
}
/**
 * The host picks the next game and its settings.
 */
export interface Setup {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "setup";
  game: string;
  /**
   * Those of the game's settings that change.
   */
  settings?: {
    [k: string]: unknown;
  };
  /**
   * First put every game's settings back to their defaults.
   */
  reset?: boolean;
}
/**
 * Puts a finished game away.
 */
export interface Lobby {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "lobby";
}
/**
 * Between games, changes between playing and watching.
 */
export interface ChangeRole {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "role";
  role: "player" | "spectator";
}
/**
 * A spectator joins or leaves the queue for the next free player's seat.
 */
export interface Queue {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "queue";
  queued: boolean;
}
/**
 * Between games, the host gives those in the queue the seats of whoever has played longest.
 */
export interface Swap {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "swap";
  /**
   * Of `room.queue`.
   */
  seats: number[];
}
/**
 * Leaves at once. The token still brings the seat back.
 */
export interface Leave {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "leave";
}
/**
 * Gives a heart to a drawing or sentence of the game on show, or takes it back.
 */
export interface Heart {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "heart";
  /**
   * Any `game.step` of that game.
   */
  step: number;
  /**
   * A drawing or sentence, as its game numbers them.
   */
  piece: number;
  /**
   * False takes it back.
   */
  given?: boolean;
}
/**
 * A player votes to remove a seat, or takes the vote back.
 */
export interface VoteOut {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "vote_out";
  seat: number;
  vote: boolean;
}
/**
 * The host changes the room's options.
 */
export interface Options {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "options";
  /**
   * Refuse newcomers.
   */
  locked?: boolean;
  /**
   * Give a disconnected seat to whoever types its name.
   */
  auto_admit?: boolean;
  /**
   * Show the room among the public ones. Needs a topic.
   */
  listed?: boolean;
  /**
   * Empty for none.
   */
  topic?: string;
  /**
   * Keep the code off big screens.
   */
  hide_code?: boolean;
  /**
   * The language of the built-in words. A tag such as `en` or `zh-Hans`.
   */
  language?: string;
  /**
   * Sets the options that keep order, together. Those given beside it win.
   */
  classroom?: boolean;
  /**
   * Newcomers knock, and the host lets them in.
   */
  host_admits?: boolean;
  /**
   * Only the host starts games, and nobody stands in for them.
   */
  host_starts?: boolean;
  /**
   * Players may vote to remove someone.
   */
  votes?: boolean;
  /**
   * With `guesses` and `off`, only a guess is accepted.
   */
  chat?: "on" | "guesses" | "off";
  /**
   * Refuse rude words. A listed room always does.
   */
  filtered?: boolean;
  /**
   * Everyone but the host is dealt a name.
   */
  dealt_names?: boolean;
  /**
   * A host who is a spectator sees the secret words and all chat.
   */
  refereed?: boolean;
  /**
   * The lobby has a pad to doodle on. Turning it off wipes it.
   */
  pad?: boolean;
}
/**
 * The host makes one of the server's word lists the room's own.
 */
export interface UseWords {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "use_words";
  list: string;
}
/**
 * The host answers a claim on a disconnected seat.
 */
export interface Admit {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "admit";
  claim: number;
  allow: boolean;
}
/**
 * The host removes a seat, whose token dies. Its name and browser are barred.
 */
export interface Remove {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "remove";
  seat: number;
}
/**
 * The host, or the owner, makes a seat the host.
 */
export interface HandOver {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "hand_over";
  seat: number;
}
/**
 * The host skips the turn.
 */
export interface Skip {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "skip";
  step: number;
}
/**
 * The host has the game go on without those who are `awaited`.
 */
export interface StopWaiting {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "stop_waiting";
  step: number;
}
/**
 * The host stops or restarts the game's clock. From `resumable` on, any player may restart it.
 */
export interface Pause {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "pause";
  paused: boolean;
}
/**
 * The host ends the game with the standings so far.
 */
export interface End {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "end";
}
/**
 * The host lets in, or turns away, some of those who wait at the door.
 */
export interface AnswerKnocks {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "answer_knocks";
  /**
   * Ids from `you.door.knocks`.
   */
  knocks: number[];
  allow: boolean;
}
/**
 * The host lets a removed name and browser join again.
 */
export interface Relent {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "relent";
  /**
   * An id from `you.door.bars`.
   */
  bar: number;
}
/**
 * Changes your name between games. The host may change anyone's but the owner's, at any time.
 */
export interface Rename {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "rename";
  name: string;
  /**
   * Your own, if left out.
   */
  seat?: number;
}
/**
 * Between games, picks your face and colour.
 */
export interface Look {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "look";
  face: number;
  colour: number;
}
/**
 * The host deletes a chat line. An `erased` notice tells everyone which.
 */
export interface DeleteLine {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "delete_line";
  /**
   * Its `seq`.
   */
  line: number;
}
/**
 * The host takes drawings or texts down for good. If the room is watching one being drawn, the turn ends.
 */
export interface Wipe {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "wipe";
  /**
   * Drawings, by their sheets.
   */
  sheets?: number[];
  /**
   * Drawings or texts, by their `id`.
   */
  pieces?: number[];
}
/**
 * Reports the room to the operator.
 */
export interface Report {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "report";
  reason: string;
}
/**
 * The host seats or dismisses computer players between games, or sets their strength at any time.
 */
export interface Computers {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "computers";
  /**
   * How many there are to be.
   */
  count?: number;
  strength?: "gentle" | "fair" | "sharp";
}
/**
 * Asks for a sheet on the lobby's pad. One that you have is kept, unless it is full.
 */
export interface Doodle {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "doodle";
}
/**
 * Hands in what has been written or drawn.
 */
export interface HandIn {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "done";
}
/**
 * Takes it back, while others are still at work.
 */
export interface Resume {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "resume";
}
/**
 * A player picks a team.
 */
export interface InterceptSide {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "side";
  /**
   * Null leaves it to the shuffle.
   */
  team: "a" | "b" | null;
}
/**
 * Any player fixes the teams and has the keywords dealt.
 */
export interface InterceptDeal {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "deal";
}
/**
 * A codemaster hands in their clues, at any step since they got the code.
 */
export interface InterceptClues {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "clues";
  /**
   * In the order of the code.
   */
  clues: string[];
}
/**
 * Saves unfinished clues or tiebreak answers, which count if time runs out.
 */
export interface InterceptDraft {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "draft";
  /**
   * Any may be blank. In the tiebreak, a blank changes nothing.
   */
  words: string[];
  /**
   * Saves the first word as this clue, and leaves the others.
   */
  place?: number;
}
/**
 * Saves a guesser's digits, which count as their proposal if they have made none when time runs out.
 */
export interface InterceptPick {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "pick";
  code: number[];
}
/**
 * A guesser tells their team what they think the code is.
 */
export interface InterceptPropose {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "propose";
  code: number[];
  /**
   * A shared device sends it along with its holder's. It earns no award.
   */
  along?: boolean;
}
/**
 * Any player moves on from a result.
 */
export interface InterceptNext {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "next";
}
/**
 * In the tiebreak, tells a player's team which box they are in.
 */
export interface InterceptMoveCursor {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "cursor";
  /**
   * Null for none.
   */
  place: number | null;
}
/**
 * In the tiebreak, a player fills or empties one of their team's four boxes.
 */
export interface InterceptAnswer {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "answer";
  place: number;
  /**
   * May be blank.
   */
  word: string;
}
/**
 * In the tiebreak, a player hands in their team's guesses at the other's keywords.
 */
export interface InterceptKeywords {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "keywords";
  /**
   * For keywords 1 to 4. A blank leaves its box as the team has it.
   */
  words: string[];
}
/**
 * Saves the text so far, of up to 120 characters. An empty one takes it away.
 */
export interface Write {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "write";
  text: string;
}
/**
 * Picks one of the drawings that are `offered`.
 */
export interface ShowdownPick {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "pick";
  piece: number;
}
/**
 * The drawer picks or types the word.
 */
export interface SketchChoose {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "choose";
  word: string;
}
/**
 * Once a turn, the drawer asks for other words to pick from.
 */
export interface SketchReroll {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "reroll";
}
/**
 * Asks for an `offer` to begin a chain with.
 */
export interface TelephoneSurprise {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "surprise";
}
/**
 * A copier has the original on screen, which starts their 5 seconds.
 */
export interface TelephoneSeen {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "seen";
}
/**
 * A player's `heart` command, as a move.
 */
export interface TelephoneHeart {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "heart";
  /**
   * 100 times the number of the chain, plus that of the entry in it. Both count from 1.
   */
  piece: number;
  /**
   * False takes it back.
   */
  given?: boolean;
}
/**
 * The host stops the album from moving on by itself, or lets it run.
 */
export interface TelephoneHold {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "hold";
  held: boolean;
}
/**
 * The host moves the album on from the beat on show.
 */
export interface TelephoneNext {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "next";
  beat: number;
}
/**
 * The host moves the album back from the beat on show.
 */
export interface TelephoneBack {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "back";
  beat: number;
}
/**
 * The host changes the setting `speed` during the album.
 */
export interface TelephoneSpeed {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "speed";
  speed: number;
}
/**
 * Writes, or rewrites, the note of your `target`.
 */
export interface WhoAmIAssign {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "assign";
  character: string;
  /**
   * An http or https address.
   */
  link?: string | null;
}
/**
 * Saves an unfinished note, which counts if it is never stuck on.
 */
export interface WhoAmIDraft {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "draft";
  /**
   * May be blank.
   */
  character: string;
}
/**
 * Asks a yes-or-no question. One that names your character is taken as a guess.
 */
export interface WhoAmIAsk {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "ask";
  text: string;
}
/**
 * Opens the vote on a question that you put to the table by voice.
 */
export interface WhoAmIAskAloud {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "ask_aloud";
}
/**
 * Names your own character.
 */
export interface WhoAmIGuess {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "guess";
  text: string;
}
/**
 * Casts or changes your vote. A guess takes only `yes` and `no`.
 */
export interface WhoAmIVote {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "vote";
  vote: "yes" | "no" | "unknown" | "discuss";
}
/**
 * The asker takes the majority's answer.
 */
export interface WhoAmIAccept {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "accept";
}
/**
 * The asker opens a discussion.
 */
export interface WhoAmIDiscuss {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "discuss";
}
/**
 * The asker moves on from the result.
 */
export interface WhoAmINext {
  /**
   * Unique for this seat. A command sent twice is applied once.
   */
  id: string;
  type: "move";
  /**
   * The `game.step` at which the move was made.
   */
  step: number;
  move: "next";
}
/**
 * Everything this seat may see. It replaces the last one.
 */
export interface View {
  type: "view";
  version: number;
  /**
   * The server's time.
   */
  now: number;
  you: You;
  room: Room;
  game: GameView | null;
}
export interface You {
  seat: number;
  role: "player" | "spectator" | "screen";
  /**
   * You may use the host's commands.
   */
  host: boolean;
  /**
   * As host for someone who is away, without the commands that cannot be undone.
   */
  stands_in?: boolean;
  /**
   * You may `skip` and `end`, as the host and most stand-ins may.
   */
  may_end?: boolean;
  owner: boolean;
  /**
   * For the host alone.
   */
  door?: Door | null;
  /**
   * You take part in the game on show.
   */
  playing: boolean;
}
export interface Door {
  /**
   * Those who wait to be let in, in order of arrival.
   */
  knocks: Knock[];
  /**
   * The last 100 who were removed and are kept out, newest first.
   */
  bars: Bar[];
  /**
   * The limits that turned someone away, and would again.
   */
  limits_met: LimitMet[];
}
export interface Knock {
  id: number;
  /**
   * Null for a big screen.
   */
  name: string | null;
  role: "player" | "spectator" | "screen";
  /**
   * When the filter would stop this name. The host may still let it in.
   */
  rude?: boolean;
}
export interface Bar {
  id: number;
  /**
   * Null for a big screen.
   */
  name: string | null;
}
export interface LimitMet {
  role: "player" | "spectator" | "screen";
  limit: number;
  /**
   * The operator's setting that raises it.
   */
  setting: string;
}
export interface Room {
  code: string;
  /**
   * The seat that acts as host now.
   */
  host: number;
  owner: number;
  /**
   * A standing link leads here.
   */
  linked?: boolean;
  locked: boolean;
  auto_admit: boolean;
  listed: boolean;
  topic: string | null;
  hide_code: boolean;
  classroom: boolean;
  host_admits: boolean;
  host_starts: boolean;
  votes: boolean;
  chat: "on" | "guesses" | "off";
  filtered: boolean;
  dealt_names: boolean;
  refereed: boolean;
  /**
   * The seat that sees the secret words and all chat.
   */
  referee: number | null;
  /**
   * A tag such as `en` or `zh-Hans`.
   */
  language: string;
  computer_strength?: "gentle" | "fair" | "sharp";
  /**
   * The lobby has a pad to doodle on.
   */
  pad?: boolean;
  /**
   * The sheets that make up the pad.
   */
  doodles?: PadSheet[];
  /**
   * What `start` would start.
   */
  setup: GameSetup;
  /**
   * The length of the room's own word list.
   */
  words: number;
  seats: Seat[];
  /**
   * The spectators who wait for a player's seat, in order.
   */
  queue?: number[];
  /**
   * The seat ids of the big screens.
   */
  screens: number[];
  /**
   * Players of the game on show who were removed from the room.
   */
  removed: Named[];
  /**
   * The last 100 games, oldest first.
   */
  history: PlayedGame[];
}
export interface PadSheet {
  /**
   * The sheet.
   */
  id: number;
  /**
   * Its drawer.
   */
  seat: number;
  /**
   * How much ink it holds when full.
   */
  most_bytes: number;
}
export interface GameSetup {
  game: string;
  settings: {
    [k: string]: unknown;
  };
  /**
   * Computer players would take part.
   */
  computers?: boolean;
  /**
   * How many it needs with these settings.
   */
  min_players: number;
  /**
   * Between games, about how long it would take with those who are here. Null for no end.
   */
  minutes?: number | null;
}
export interface Seat {
  id: number;
  name: string;
  /**
   * Null until picked.
   */
  face?: number | null;
  /**
   * Null until picked.
   */
  colour?: number | null;
  /**
   * A computer player.
   */
  computer?: boolean;
  score: number;
  /**
   * Equal scores share a place. Null outside a scored game, and once removed.
   */
  place: number | null;
  role: "player" | "spectator";
  connected: boolean;
  /**
   * Away for so long that the place is free.
   */
  gone?: boolean;
  /**
   * Held by a claim, which carries none of its powers.
   */
  lent?: boolean;
  /**
   * Counts in a vote to remove.
   */
  voter?: boolean;
  /**
   * Takes part in the game on show.
   */
  playing: boolean;
  /**
   * Games won in this room.
   */
  wins: number;
  /**
   * Set while another device asks for this seat.
   */
  claim: number | null;
  /**
   * The seats that vote to remove this one.
   */
  voted_out_by: number[];
}
export interface Named {
  id: number;
  name: string;
}
export interface PlayedGame {
  kind: string;
  /**
   * The key of its summary.
   */
  summary: string;
  finished: number;
  /**
   * Names.
   */
  winners: string[];
}
export interface ExquisiteView {
  kind: "exquisite";
  phase: "head" | "body" | "feet" | "finished";
  /**
   * Grows at each change of phase.
   */
  step: number;
  /**
   * Chat lines with a lower `seq` came before this game.
   */
  first_line?: number;
  /**
   * When the phase began, pauses aside.
   */
  since: number;
  /**
   * When the phase ends. Null with no limit, and while paused.
   */
  deadline: number | null;
  /**
   * While paused, the milliseconds that the phase still has.
   */
  time_left: number | null;
  paused: "too_few" | "host" | null;
  /**
   * From when any player may end the host's pause.
   */
  resumable?: number | null;
  /**
   * Absent players whose work the game is waiting for.
   */
  awaited?: Awaited[];
  /**
   * The seat that paused it.
   */
  paused_by?: number | null;
  /**
   * When a game with too few players ends.
   */
  gives_up: number | null;
  /**
   * The sheet of ink that this seat follows.
   */
  sheet: number | null;
  /**
   * By id, a number for each sheet that was wiped or finished late. Fetch it again.
   */
  editions?: {
    [k: string]: unknown;
  };
  /**
   * Why it finished.
   */
  ending: "played" | "host" | "too_few" | null;
  /**
   * Once finished, the key of its summary.
   */
  summary: string | null;
  /**
   * The pieces that have any.
   */
  hearts: Hearts[];
  /**
   * Once finished, what hangs in its gallery.
   */
  pieces?: Piece[];
  /**
   * Up to four, once finished.
   */
  awards?: Award[];
  /**
   * When its closing show is over, if it has one.
   */
  show_ends?: number | null;
  settings: ExquisiteSettings;
  /**
   * The seats that everyone is waiting for.
   */
  drawing: number[];
  /**
   * The seats that have handed in their part.
   */
  done: number[];
  /**
   * Whether this step is for parts that leavers never began.
   */
  repeat: boolean;
  /**
   * The figure that this seat has in hand, if any.
   */
  figure: number | null;
  /**
   * The path of the bottom tenth of the part above, a PNG of 700 x 40.
   */
  peep: string | null;
  /**
   * For the host: the part above, if it was drawn.
   */
  source: Source | null;
  /**
   * The path of this seat's part as a PNG, once it is begun.
   */
  draft: string | null;
  /**
   * The path of that draft's ink, which is empty if none came with it.
   */
  draft_ink: string | null;
  /**
   * Once finished.
   */
  figures?: ExquisiteFigure[];
}
export interface Awaited {
  seat: number;
  /**
   * When the game goes on without them, unless the phase ends first.
   */
  until: number;
}
export interface Hearts {
  /**
   * Its `number`.
   */
  piece: number;
  /**
   * Who gave it one.
   */
  seats: number[];
}
/**
 * A drawing or a text in a gallery.
 */
export interface Piece {
  /**
   * What `wipe` calls it.
   */
  id: number;
  /**
   * What `heart` calls it. Pieces that share a number are the strips of one picture.
   */
  number: number;
  /**
   * The round, chain or figure that it hangs in.
   */
  group?: number;
  /**
   * Its place there.
   */
  place?: number;
  /**
   * Its maker. Absent for what came from a list.
   */
  seat?: number;
  /**
   * The word or the prompt that it was drawn for.
   */
  caption?: string;
  sheet?: number;
  /**
   * Absent for 1200.
   */
  width?: number;
  /**
   * Absent for 800.
   */
  height?: number;
  /**
   * What its sheet lies on, from the bottom up.
   */
  under?: Layer[];
  /**
   * A picture took the place of its sheet.
   */
  uploaded?: boolean;
  /**
   * Nothing was put in it.
   */
  blank?: boolean;
  /**
   * It was taken down.
   */
  down?: boolean;
  text?: string;
}
/**
 * One of the sheets that lie under another. Each is painted on the picture so far, which a clear brings back.
 */
export interface Layer {
  /**
   * Absent if it was wiped.
   */
  sheet?: number;
  /**
   * After it is painted, this third of the picture is whitened: 0, 1 or 2 from the left.
   */
  torn?: number;
}
export interface Award {
  /**
   * Its name, one of the game's own.
   */
  award: string;
  /**
   * Who won it: up to three, if they tied.
   */
  seats: number[];
  /**
   * What they did, as a count or in seconds.
   */
  figure: number;
}
export interface ExquisiteSettings {
  /**
   * For each part. Null for no limit.
   */
  seconds: number | null;
}
/**
 * The piece that a seat is working from.
 */
export interface Source {
  /**
   * What `wipe` calls it.
   */
  id: number;
  /**
   * Its maker. Null for what came from a list.
   */
  seat: number | null;
}
export interface ExquisiteFigure {
  /**
   * Its number, from 1.
   */
  figure: number;
  /**
   * The path of the whole figure, a PNG of 700 x 1200.
   */
  image: string;
  /**
   * When every screen begins to show it.
   */
  unfolds: number;
  /**
   * When it makes way for the next.
   */
  until: number;
  /**
   * Head, body and feet.
   */
  parts: ExquisitePart[];
}
export interface ExquisitePart {
  /**
   * Null if the game ended before anyone drew it.
   */
  artist: number | null;
  blank: boolean;
  /**
   * The sheet that it was drawn on. Null for an upload.
   */
  sheet?: number | null;
  /**
   * For an upload, the sheet that it replaced. Wiping that wipes it.
   */
  replaces?: number | null;
  /**
   * The path of its ink, if that was saved.
   */
  ink: string | null;
}
export interface InterceptView {
  kind: "intercept";
  phase: "teams" | "coding" | "guessing" | "result" | "tiebreak" | "finished";
  /**
   * Grows at each change of phase.
   */
  step: number;
  /**
   * Chat lines with a lower `seq` came before this game.
   */
  first_line?: number;
  /**
   * When the phase began, pauses aside.
   */
  since: number;
  /**
   * When the phase ends. Null with no limit, and while paused.
   */
  deadline: number | null;
  /**
   * While paused, the milliseconds that the phase still has.
   */
  time_left: number | null;
  paused: "too_few" | "host" | null;
  /**
   * From when any player may end the host's pause.
   */
  resumable?: number | null;
  /**
   * Absent players whose work the game is waiting for.
   */
  awaited?: Awaited[];
  /**
   * The seat that paused it.
   */
  paused_by?: number | null;
  /**
   * When a game with too few players ends.
   */
  gives_up: number | null;
  /**
   * The sheet of ink that this seat follows.
   */
  sheet: number | null;
  /**
   * By id, a number for each sheet that was wiped or finished late. Fetch it again.
   */
  editions?: {
    [k: string]: unknown;
  };
  /**
   * Why it finished.
   */
  ending: "played" | "host" | "too_few" | null;
  /**
   * Once finished, the key of its summary.
   */
  summary: string | null;
  /**
   * The pieces that have any.
   */
  hearts: Hearts[];
  /**
   * Once finished, what hangs in its gallery.
   */
  pieces?: Piece[];
  /**
   * Up to four, once finished.
   */
  awards?: Award[];
  /**
   * When its closing show is over, if it has one.
   */
  show_ends?: number | null;
  settings: InterceptSettings;
  /**
   * From 1; 0 while sides are picked.
   */
  round: number;
  /**
   * The last round that can be played.
   */
  rounds: number;
  /**
   * Whose code is in play.
   */
  team: "a" | "b" | null;
  /**
   * The seat that holds the code in play.
   */
  codemaster: number | null;
  /**
   * For the code in play, once guessing has begun.
   */
  clues: string[] | null;
  /**
   * In the game for three, the team that only intercepts.
   */
  interceptor: "a" | "b" | null;
  /**
   * The team that too many have picked. `deal` is refused meanwhile.
   */
  crowded: "a" | "b" | null;
  teams: InterceptTeams;
  /**
   * Those whose codes have been shown, oldest first.
   */
  turns: InterceptTurn[];
  winners: ("a" | "b")[];
  won_by: "interceptions" | "miscommunications" | "holding_out" | "tokens" | "keywords" | null;
  your_team?: "a" | "b";
  /**
   * Your team's.
   */
  keywords?: string[];
  /**
   * In a result, the code that is shown. Otherwise, for a codemaster, their own.
   */
  code?: number[];
  /**
   * For a codemaster, until their code is shown.
   */
  your_turn?: InterceptOpenTurn;
  /**
   * Your team's, earliest first.
   */
  proposals?: InterceptProposal[];
  /**
   * Your team's, once it is locked.
   */
  guess?: number[];
  /**
   * Your team's, in the tiebreak.
   */
  cursors?: InterceptCursor[];
  /**
   * In the tiebreak, what your team has typed or handed in.
   */
  answers?: string[];
}
export interface InterceptSettings {
  /**
   * For coding, guessing and the tiebreak. Null for no limit.
   */
  seconds: number | null;
  /**
   * Whether keywords come from the room's own list.
   */
  own_words: "off" | "only" | "mixed";
}
export interface InterceptTeams {
  a: InterceptTeam;
  b: InterceptTeam;
}
export interface InterceptTeam {
  seats: number[];
  /**
   * Who holds this team's code, until it is shown.
   */
  codemaster: number | null;
  /**
   * While guessing, the seats that have to agree.
   */
  guessers: number[];
  /**
   * Its guess, or its tiebreak answers, are in.
   */
  locked: boolean;
  interceptions: number;
  miscommunications: number;
  /**
   * Once finished.
   */
  keywords?: string[];
  /**
   * Once finished, its guesses at the other team's keywords.
   */
  answers?: string[];
  /**
   * Which of those were right.
   */
  marks?: boolean[];
}
export interface InterceptTurn {
  round: number;
  team: "a" | "b";
  codemaster: number;
  code: number[];
  /**
   * Empty where none was written.
   */
  clues: string[];
  own_guess: number[] | null;
  rival_guess: number[] | null;
  /**
   * A miscommunication for this team.
   */
  missed: boolean;
  /**
   * An interception for the other.
   */
  intercepted: boolean;
}
export interface InterceptOpenTurn {
  code: number[];
  /**
   * Your draft, or what you handed in.
   */
  clues: string[];
  handed_in: boolean;
}
export interface InterceptProposal {
  seat: number;
  code: number[];
}
export interface InterceptCursor {
  seat: number;
  /**
   * The tiebreak box that this seat is in.
   */
  place: number;
}
export interface ShowdownView {
  kind: "showdown";
  phase: "prompting" | "drawing" | "review" | "judging" | "final" | "result" | "finished";
  /**
   * Grows at each change of phase.
   */
  step: number;
  /**
   * Chat lines with a lower `seq` came before this game.
   */
  first_line?: number;
  /**
   * When the phase began, pauses aside.
   */
  since: number;
  /**
   * When the phase ends. Null with no limit, and while paused.
   */
  deadline: number | null;
  /**
   * While paused, the milliseconds that the phase still has.
   */
  time_left: number | null;
  paused: "too_few" | "host" | null;
  /**
   * From when any player may end the host's pause.
   */
  resumable?: number | null;
  /**
   * Absent players whose work the game is waiting for.
   */
  awaited?: Awaited[];
  /**
   * The seat that paused it.
   */
  paused_by?: number | null;
  /**
   * When a game with too few players ends.
   */
  gives_up: number | null;
  /**
   * The sheet of ink that this seat follows.
   */
  sheet: number | null;
  /**
   * By id, a number for each sheet that was wiped or finished late. Fetch it again.
   */
  editions?: {
    [k: string]: unknown;
  };
  /**
   * Why it finished.
   */
  ending: "played" | "host" | "too_few" | null;
  /**
   * Once finished, the key of its summary.
   */
  summary: string | null;
  /**
   * The pieces that have any.
   */
  hearts: Hearts[];
  /**
   * Once finished, what hangs in its gallery.
   */
  pieces?: Piece[];
  /**
   * Up to four, once finished.
   */
  awards?: Award[];
  /**
   * When its closing show is over, if it has one.
   */
  show_ends?: number | null;
  settings: ShowdownSettings;
  round: number;
  prompt: string | null;
  /**
   * The prompt, as a piece.
   */
  source: Source | null;
  /**
   * Up to 30 of the seats that everyone is waiting for.
   */
  working: number[];
  /**
   * How many those are in all.
   */
  waiting: number;
  /**
   * How many have handed in, or picked all that they may.
   */
  ready: number;
  /**
   * Whether this seat has. Null if it has nothing to do.
   */
  done: boolean | null;
  /**
   * What this seat may pick from now.
   */
  offered: ShowdownDrawing[];
  /**
   * With the one that is offered.
   */
  pairs_left?: number | null;
  /**
   * This seat's latest pick.
   */
  picked?: number | null;
  finalists: ShowdownFinalist[];
  /**
   * In `result`, when the last artist has been named.
   */
  reveal_ends: number | null;
  /**
   * In `result`, how this seat's drawing did.
   */
  yours?: ShowdownYours;
  /**
   * For the host in `review`, and a big screen in `result`.
   */
  wall?: ShowdownDrawing[];
  /**
   * This seat's prompt so far.
   */
  text?: string | null;
}
export interface ShowdownSettings {
  rounds: number;
  /**
   * Null for no limit.
   */
  seconds: number | null;
  prompts: "list" | "players" | "host";
  own_words: "off" | "mixed" | "only";
}
export interface ShowdownDrawing {
  /**
   * What `pick` and `wipe` call it.
   */
  piece: number;
  sheet: number;
}
/**
 * All but `piece` and `sheet` come with `result`.
 */
export interface ShowdownFinalist {
  /**
   * What `pick` and `wipe` call it.
   */
  piece: number;
  sheet: number;
  /**
   * Its artist.
   */
  seat?: number;
  place?: number;
  /**
   * Of the vote.
   */
  percent?: number;
  points?: number;
}
export interface ShowdownYours {
  /**
   * In how many pairs. Null in a round with no judging.
   */
  seen: number | null;
  won: number | null;
  points: number;
}
export interface SketchView {
  kind: "sketch";
  phase: "choosing" | "drawing" | "reveal" | "finished";
  /**
   * Grows at each change of phase.
   */
  step: number;
  /**
   * Chat lines with a lower `seq` came before this game.
   */
  first_line?: number;
  /**
   * When the phase began, pauses aside.
   */
  since: number;
  /**
   * When the phase ends. Null with no limit, and while paused.
   */
  deadline: number | null;
  /**
   * While paused, the milliseconds that the phase still has.
   */
  time_left: number | null;
  paused: "too_few" | "host" | null;
  /**
   * From when any player may end the host's pause.
   */
  resumable?: number | null;
  /**
   * Absent players whose work the game is waiting for.
   */
  awaited?: Awaited[];
  /**
   * The seat that paused it.
   */
  paused_by?: number | null;
  /**
   * When a game with too few players ends.
   */
  gives_up: number | null;
  /**
   * The sheet of ink that this seat follows.
   */
  sheet: number | null;
  /**
   * By id, a number for each sheet that was wiped or finished late. Fetch it again.
   */
  editions?: {
    [k: string]: unknown;
  };
  /**
   * Why it finished.
   */
  ending: "played" | "host" | "too_few" | null;
  /**
   * Once finished, the key of its summary.
   */
  summary: string | null;
  /**
   * The pieces that have any.
   */
  hearts: Hearts[];
  /**
   * Once finished, what hangs in its gallery.
   */
  pieces?: Piece[];
  /**
   * Up to four, once finished.
   */
  awards?: Award[];
  /**
   * When its closing show is over, if it has one.
   */
  show_ends?: number | null;
  settings: SketchSettings;
  /**
   * Counts turns, from 1.
   */
  round: number;
  /**
   * How many there will be if nobody comes or goes. Null while that is open.
   */
  rounds: number | null;
  drawer: number;
  /**
   * The word with `_` for each hidden letter. Null until it is chosen.
   */
  mask: string | null;
  /**
   * The way the mask reads.
   */
  direction: "ltr" | "rtl";
  /**
   * The seats that have it right, fastest first.
   */
  guessed: number[];
  /**
   * This round's points, the drawer's included.
   */
  earned: SketchPoints[];
  /**
   * One, when all play together.
   */
  teams?: SketchTeam[];
  /**
   * At the reveal, if a spectator guessed.
   */
  audience?: SketchAudience;
  /**
   * While a game's minutes run, when they will be up.
   */
  ends?: number;
  /**
   * For the drawer, while choosing from a list.
   */
  choices?: string[];
  /**
   * With `choices`.
   */
  may_reroll?: boolean;
  /**
   * For those who know it.
   */
  word?: string;
  /**
   * For the drawer: what the room's list says beside the word.
   */
  note?: string;
  /**
   * Once finished.
   */
  gallery?: SketchDrawing[];
}
export interface SketchSettings {
  /**
   * The drawer picks one of three, or types their own.
   */
  words_from: "list" | "drawer";
  /**
   * Whether the room's own list is used.
   */
  own_words: "off" | "only" | "mixed";
  /**
   * Of the built-in words.
   */
  level: "easy" | "mixed" | "hard";
  /**
   * Likewise.
   */
  theme: "all" | "animals" | "food" | "home" | "nature" | "travel" | "play";
  seconds: number;
  /**
   * Which of the next three ends the game.
   */
  length: "turns" | "rounds" | "minutes";
  /**
   * Null for no end.
   */
  turns_each: number | null;
  rounds: number;
  minutes: number;
  sides: "solo" | "together" | "teams";
  /**
   * How many, when `sides` is `teams`.
   */
  teams: number;
  /**
   * Those left out are dealt evenly.
   */
  lineup: SketchPlacing[];
  scoring: "timed" | "flat";
  order: "fair" | "random";
  hints: boolean;
  /**
   * Whether one counts as right.
   */
  misspellings: boolean;
  /**
   * For one game: six quick drawings by the host, under fixed settings.
   */
  sprint: boolean;
}
export interface SketchPlacing {
  /**
   * Always in a view.
   */
  seat?: number;
  /**
   * In place of the seat: whoever has this name, now or later.
   */
  name?: string;
  team: number;
}
export interface SketchPoints {
  seat: number;
  points: number;
}
export interface SketchTeam {
  /**
   * From 1.
   */
  team: number;
  seats: number[];
  /**
   * It is also each member's score.
   */
  score: number;
  /**
   * Among the teams. Equal scores share a place.
   */
  place: number;
  /**
   * All together, the room's best score so far, if it has one.
   */
  to_beat?: number;
}
export interface SketchAudience {
  /**
   * How many spectators had the word.
   */
  right: number;
  /**
   * How many could have.
   */
  of: number;
}
export interface SketchDrawing {
  round: number;
  word: string;
  drawer: number;
  sheet: number;
  /**
   * Seats, fastest first.
   */
  guessed: number[];
  /**
   * Up to 24 of those that everyone saw.
   */
  wrong?: SketchWrongGuess[];
}
export interface SketchWrongGuess {
  seat: number;
  text: string;
}
export interface TelephoneView {
  kind: "telephone";
  phase: "writing" | "drawing" | "describing" | "album" | "finished";
  /**
   * Grows at each change of phase.
   */
  step: number;
  /**
   * Chat lines with a lower `seq` came before this game.
   */
  first_line?: number;
  /**
   * When the phase began, pauses aside.
   */
  since: number;
  /**
   * When the phase ends. Null with no limit, and while paused.
   */
  deadline: number | null;
  /**
   * While paused, the milliseconds that the phase still has.
   */
  time_left: number | null;
  paused: "too_few" | "host" | null;
  /**
   * From when any player may end the host's pause.
   */
  resumable?: number | null;
  /**
   * Absent players whose work the game is waiting for.
   */
  awaited?: Awaited[];
  /**
   * The seat that paused it.
   */
  paused_by?: number | null;
  /**
   * When a game with too few players ends.
   */
  gives_up: number | null;
  /**
   * The sheet of ink that this seat follows.
   */
  sheet: number | null;
  /**
   * By id, a number for each sheet that was wiped or finished late. Fetch it again.
   */
  editions?: {
    [k: string]: unknown;
  };
  /**
   * Why it finished.
   */
  ending: "played" | "host" | "too_few" | null;
  /**
   * Once finished, the key of its summary.
   */
  summary: string | null;
  /**
   * The pieces that have any.
   */
  hearts: Hearts[];
  /**
   * Once finished, what hangs in its gallery.
   */
  pieces?: Piece[];
  /**
   * Up to four, once finished.
   */
  awards?: Award[];
  /**
   * When its closing show is over, if it has one.
   */
  show_ends?: number | null;
  settings: TelephoneSettings;
  /**
   * Which of the game's steps this is, from 1.
   */
  round: number;
  rounds: number;
  /**
   * The seats that everyone is waiting for.
   */
  working: number[];
  /**
   * The seats that have handed in.
   */
  done: number[];
  /**
   * Late joiners who take over a leaver's place at the next step.
   */
  joining: number[];
  /**
   * Null for a watcher.
   */
  task: "write" | "draw" | "describe" | null;
  /**
   * What this seat draws, describes or copies.
   */
  given: TelephoneGiven | null;
  /**
   * For the host: which piece that is.
   */
  source: Source | null;
  under: Underlay | null;
  /**
   * For the host: the pieces that make up `under`.
   */
  beneath: Source[];
  /**
   * With `signed`, whose entry this seat was handed.
   */
  handed_by: number | null;
  /**
   * This seat has sent `seen`.
   */
  seen: boolean;
  /**
   * This seat's drawing is a copy, so `given` lasts only until `look_ends`.
   */
  copying: boolean;
  look_ends: number | null;
  /**
   * The answer to this seat's last `surprise`.
   */
  offer: string | null;
  /**
   * In `album`.
   */
  album?: TelephoneAlbum;
  /**
   * Once finished.
   */
  chains?: TelephoneEntry[][];
  /**
   * Once finished: each player's hearts by then, most first.
   */
  loved?: TelephoneLoved[];
  /**
   * This seat's sentence so far.
   */
  text: string | null;
}
export interface TelephoneSettings {
  mode:
    | "classic"
    | "draw_first"
    | "copies"
    | "sandwich"
    | "blind"
    | "story"
    | "question"
    | "finish_it"
    | "add_on"
    | "torn"
    | "animation"
    | "flipbook";
  /**
   * Null for one a player, up to 8, and at least 6 in a loop.
   */
  steps: number | null;
  pace: "steady" | "quickening" | "most";
  /**
   * In a loop, the first drawing lies under every frame.
   */
  backdrop: boolean;
  /**
   * Each player is told whose entry they were handed.
   */
  signed: boolean;
  /**
   * The album begins held.
   */
  album_waits: boolean;
  /**
   * A loop's frames a second.
   */
  speed: number;
  /**
   * Null for no limit.
   */
  write_seconds: number | null;
  /**
   * Null for no limit.
   */
  draw_seconds: number | null;
}
/**
 * A sentence or a drawing.
 */
export interface TelephoneGiven {
  text?: string;
  sheet?: number;
}
/**
 * The picture under a drawer's own sheet.
 */
export interface Underlay {
  /**
   * From the bottom up, unless it is torn.
   */
  layers?: Layer[];
  /**
   * The third that is torn away.
   */
  torn?: number;
  /**
   * The path of a PNG of what is left.
   */
  picture?: string;
}
export interface TelephoneAlbum {
  /**
   * From 1. Null while the favourites are on.
   */
  chain: number | null;
  /**
   * How many the album shows.
   */
  chains: number;
  /**
   * How many more are left for the gallery.
   */
  unshown: number;
  /**
   * How many entries this chain has.
   */
  length: number;
  /**
   * From 1. At one past `length`, the chain is shown as a whole. A loop has only that beat.
   */
  beat: number;
  held: boolean;
  /**
   * This chain so far, or the most-loved drawing and sentence.
   */
  entries: TelephoneShown[];
}
export interface TelephoneShown {
  text?: string;
  sheet?: number;
  /**
   * Null for a sentence from the list.
   */
  seat: number | null;
  /**
   * Its number, for hearts.
   */
  piece: number;
  /**
   * What `wipe` calls it.
   */
  id: number;
  /**
   * What its sheet lies on, from the bottom up.
   */
  under?: Layer[];
  /**
   * It was taken down.
   */
  down?: boolean;
}
export interface TelephoneEntry {
  text?: string;
  sheet?: number;
  /**
   * Null for a sentence from the list.
   */
  seat: number | null;
}
export interface TelephoneLoved {
  seat: number;
  hearts: number;
}
export interface WhoAmIView {
  kind: "who_am_i";
  phase: "assigning" | "countdown" | "asking" | "voting" | "deciding" | "discussing" | "result" | "finished";
  /**
   * Grows at each change of phase.
   */
  step: number;
  /**
   * Chat lines with a lower `seq` came before this game.
   */
  first_line?: number;
  /**
   * When the phase began, pauses aside.
   */
  since: number;
  /**
   * When the phase ends. Null with no limit, and while paused.
   */
  deadline: number | null;
  /**
   * While paused, the milliseconds that the phase still has.
   */
  time_left: number | null;
  paused: "too_few" | "host" | null;
  /**
   * From when any player may end the host's pause.
   */
  resumable?: number | null;
  /**
   * Absent players whose work the game is waiting for.
   */
  awaited?: Awaited[];
  /**
   * The seat that paused it.
   */
  paused_by?: number | null;
  /**
   * When a game with too few players ends.
   */
  gives_up: number | null;
  /**
   * The sheet of ink that this seat follows.
   */
  sheet: number | null;
  /**
   * By id, a number for each sheet that was wiped or finished late. Fetch it again.
   */
  editions?: {
    [k: string]: unknown;
  };
  /**
   * Why it finished.
   */
  ending: "played" | "host" | "too_few" | null;
  /**
   * Once finished, the key of its summary.
   */
  summary: string | null;
  /**
   * The pieces that have any.
   */
  hearts: Hearts[];
  /**
   * Once finished, what hangs in its gallery.
   */
  pieces?: Piece[];
  /**
   * Up to four, once finished.
   */
  awards?: Award[];
  /**
   * When its closing show is over, if it has one.
   */
  show_ends?: number | null;
  settings: WhoAmISettings;
  /**
   * The game's own, or else a public room's.
   */
  topic: string | null;
  /**
   * In the order of the circle.
   */
  notes: WhoAmINote[];
  /**
   * The seat whose turn it is.
   */
  turn: number | null;
  /**
   * While assigning, the seat that you write for.
   */
  target?: number;
  /**
   * This turn's question or guess.
   */
  asked: WhoAmITurn | null;
  /**
   * While deciding or discussing, what `accept` would give.
   */
  majority?: "yes" | "no" | "unknown";
  /**
   * Your own answered turns, oldest first. Once finished, everyone's.
   */
  history: WhoAmITurn[];
}
export interface WhoAmISettings {
  /**
   * Who must have guessed.
   */
  ends_when: "all_but_one" | "first" | "all";
  /**
   * Whether you see all your questions, or only the last.
   */
  history: boolean;
  /**
   * Whether the room's own list fills all notes, or those left blank.
   */
  own_words?: "off" | "only" | "mixed";
  /**
   * Shown, never enforced. Null for none.
   */
  topic: string | null;
  ask_seconds: number;
  vote_seconds: number;
  discuss_seconds: number;
}
export interface WhoAmINote {
  /**
   * Who wears it.
   */
  seat: number;
  /**
   * Whose job it is to write it.
   */
  writer: number;
  written: boolean;
  /**
   * For the other players; for everyone once it is guessed or the game ends.
   */
  character?: string;
  /**
   * Shown with the character, if it has one.
   */
  link?: string;
  /**
   * Null until it is guessed.
   */
  place: number | null;
  /**
   * Questions, guesses and turns that ran out.
   */
  turns: number;
}
export interface WhoAmITurn {
  number: number;
  seat: number;
  kind: "question" | "guess";
  text: string;
  /**
   * It was asked by voice, and `text` only says so.
   */
  aloud?: boolean;
  votes: WhoAmIBallot[];
  /**
   * Null while it is open. A right guess is `yes`.
   */
  answer: "yes" | "no" | "unknown" | null;
}
export interface WhoAmIBallot {
  seat: number;
  /**
   * Null while it is awaited.
   */
  vote: "yes" | "no" | "unknown" | "discuss" | null;
}
/**
 * What turns the view that you hold into the next. Only if `hello` asked for it.
 */
export interface Changes {
  type: "changes";
  version: number;
  /**
   * The server's time.
   */
  now: number;
  /**
   * Comes first. Each is `[first, last, by]`: add `by` to each seat's `place` that was in that range.
   */
  places?: number[][];
  /**
   * A JSON Patch (RFC 6902).
   */
  patch: PatchOperation[];
}
export interface PatchOperation {
  op: "add" | "remove" | "replace";
  path: string;
  value?: unknown;
}
/**
 * Lines in order. Numbers are skipped where a line was not meant for you.
 */
export interface Chat {
  type: "chat";
  lines: ChatLine[];
}
export interface ChatLine {
  seq: number;
  /**
   * Null for a notice.
   */
  seat: number | null;
  name: string | null;
  /**
   * `room`, `team`, `you` for a notice of what was decided for you, or a game's name for a narrower audience.
   */
  to: string;
  /**
   * A notice's stable code.
   */
  notice?: string;
  /**
   * The values in a notice's text, for translation.
   */
  details?: {
    [k: string]: unknown;
  };
  text: string;
}
/**
 * How much of a sheet's ink is stored.
 */
export interface SheetCount {
  type: "sheet";
  sheet: number;
  count: number;
  /**
   * Whether it still takes ink.
   */
  open: boolean;
  /**
   * 1200 if left out.
   */
  width?: number;
  /**
   * 800 if left out.
   */
  height?: number;
}
/**
 * A seat is typing.
 */
export interface SeatTyping {
  type: "typing";
  seat: number;
}
/**
 * A seat reacted.
 */
export interface SeatReacted {
  type: "reaction";
  seat: number;
  reaction: "laugh" | "love" | "wow" | "clap" | "puzzled";
}
/**
 * The command was applied.
 */
export interface Done {
  type: "done";
  id: string;
  /**
   * When a game judged the line as a guess.
   */
  verdict?: "right" | "close" | "wrong";
  /**
   * With `wrong`: it was not judged, and the other guessers did not see it.
   */
  too_long?: boolean;
  /**
   * With `right`, when a misspelling counted: the answer as it is spelt.
   */
  spelling?: string;
  /**
   * When the line would have been judged, but the host has paused.
   */
  paused?: boolean;
}
/**
 * The message was refused, and changed nothing.
 */
export interface Refused {
  /**
   * Stable.
   */
  code: string;
  /**
   * An English sentence.
   */
  message: string;
  /**
   * The values in that sentence, for translation.
   */
  details: {
    [k: string]: unknown;
  };
  type: "refused";
  id: string | null;
}
/**
 * The answer to `ping`.
 */
export interface Pong {
  type: "pong";
}
export interface About {
  games: GameCard[];
  limits: Limits;
  /**
   * The lists that this server offers to every room.
   */
  word_lists: WordListCard[];
  site: Site;
  /**
   * Whether rooms may be listed.
   */
  public_rooms: boolean;
  /**
   * Whether names may be looked up there.
   */
  wikipedia: boolean;
  /**
   * Whether making a room does.
   */
  needs_password: boolean;
  /**
   * On the server's own computer, its host's address, if you used another.
   */
  own_url?: string;
  /**
   * The address to share, when it is not the one that the browser used.
   */
  public_url: string | null;
}
export interface GameCard {
  kind: string;
  min_players: number;
  /**
   * Null when only the room limits it.
   */
  max_players: number | null;
  scored: boolean;
  /**
   * Computer players can play it.
   */
  computers?: boolean;
  /**
   * The defaults.
   */
  settings: {
    [k: string]: unknown;
  };
}
export interface Limits {
  max_players: number;
  max_spectators: number;
  max_line_length: number;
  max_ink_bytes: number;
  grace_seconds: number;
  /**
   * A room where nobody has acted for this long is abandoned.
   */
  idle_seconds: number;
}
export interface WordListCard {
  name: string;
  count: number;
}
export interface Site {
  name: string | null;
  /**
   * A link.
   */
  contact: string | null;
  /**
   * A link.
   */
  privacy: string | null;
}
export interface ChosenSettings {
  /**
   * By game, those that the host changed.
   */
  settings: {
    [k: string]: unknown;
  };
  /**
   * The same for another room, with a `name` in place of each `seat`.
   */
  by_name: {
    [k: string]: unknown;
  };
  /**
   * For the owner, what another host changed last: `game`, `words`, `sketch.hints`…
   */
  not_yours: string[];
}
export interface ClaimStatus {
  status: "waiting" | "granted" | "denied";
}
export interface DroppedWord {
  word: string;
  /**
   * The last is another answer that is past a limit.
   */
  reason: "repeat" | "no_letters" | "extra_answer";
}
export interface Effort {
  seat: number;
  done: boolean;
  /**
   * Or else writes.
   */
  draws: boolean;
  /**
   * Grows as they draw or type.
   */
  effort: number;
}
export interface EntryParts {
  /**
   * As the list had it.
   */
  entry: string;
  word: string;
  others: string[];
  /**
   * May be empty.
   */
  note: string;
}
/**
 * What every game's view has in common.
 */
export interface GameFrame {
  kind: string;
  phase: string;
  /**
   * Grows at each change of phase.
   */
  step: number;
  /**
   * Chat lines with a lower `seq` came before this game.
   */
  first_line?: number;
  /**
   * When the phase began, pauses aside.
   */
  since: number;
  /**
   * When the phase ends. Null with no limit, and while paused.
   */
  deadline: number | null;
  /**
   * While paused, the milliseconds that the phase still has.
   */
  time_left: number | null;
  paused: "too_few" | "host" | null;
  /**
   * From when any player may end the host's pause.
   */
  resumable?: number | null;
  /**
   * Absent players whose work the game is waiting for.
   */
  awaited?: Awaited[];
  /**
   * The seat that paused it.
   */
  paused_by?: number | null;
  /**
   * When a game with too few players ends.
   */
  gives_up: number | null;
  /**
   * The sheet of ink that this seat follows.
   */
  sheet: number | null;
  /**
   * By id, a number for each sheet that was wiped or finished late. Fetch it again.
   */
  editions?: {
    [k: string]: unknown;
  };
  /**
   * Why it finished.
   */
  ending: "played" | "host" | "too_few" | null;
  /**
   * Once finished, the key of its summary.
   */
  summary: string | null;
  /**
   * The pieces that have any.
   */
  hearts: Hearts[];
  /**
   * Once finished, what hangs in its gallery.
   */
  pieces?: Piece[];
  /**
   * Up to four, once finished.
   */
  awards?: Award[];
  /**
   * When its closing show is over, if it has one.
   */
  show_ends?: number | null;
}
export interface KnockRequest {
  role: "player" | "spectator" | "screen";
  /**
   * Left out for a big screen, and for no one else.
   */
  name?: string;
}
export interface KnockTicket {
  code: string;
  /**
   * Holds a seat once the host has let it in.
   */
  token: string;
}
export interface LinkRequest {
  /**
   * By default, 3 to 20 letters, digits, spaces and underscores.
   */
  name: string;
  /**
   * The language of a new room's built-in words. A tag such as `en` or `zh-Hans`.
   */
  language?: string;
  /**
   * If the server asks for one, and there is no live room.
   */
  password?: string;
  /**
   * Makes you the owner.
   */
  secret?: string;
  /**
   * With the secret, a seat that you hold in the live room, and keep.
   */
  token?: string;
}
export interface LinkState {
  /**
   * Of the live room. Null between rooms, and while guests must wait.
   */
  code: string | null;
}
export interface LinkTicket {
  code: string;
  seat: number;
  /**
   * Holds the seat. It is given out only once.
   */
  token: string;
  /**
   * You made the link, and this is your first arrival in this room.
   */
  fresh: boolean;
}
export interface NameRequest {
  /**
   * By default, 3 to 20 letters, digits, spaces and underscores.
   */
  name: string;
}
export interface NewLink {
  /**
   * The unguessable part of the link.
   */
  key: string;
  /**
   * Shows who made it. It is given out only once.
   */
  secret: string;
}
export interface NewLinkRequest {
  /**
   * Only you start its rooms. Guests come in once you have sent `options`.
   */
  guests_wait?: boolean;
}
/**
 * Why something was refused.
 */
export interface Problem {
  /**
   * Stable.
   */
  code: string;
  /**
   * An English sentence.
   */
  message: string;
  /**
   * The values in that sentence, for translation.
   */
  details: {
    [k: string]: unknown;
  };
}
export interface RequestStatus {
  status: "waiting" | "granted" | "denied";
  /**
   * Once granted, the seat that the token holds.
   */
  seat: number | null;
  /**
   * Who can answer. Null while nobody can.
   */
  host: string | null;
}
export interface RoleRequest {
  role: "player" | "spectator" | "screen";
}
/**
 * What a stranger who has the code may know.
 */
export interface RoomCard {
  code: string;
  /**
   * The host's name.
   */
  host: string;
  locked: boolean;
  /**
   * The name that you give is replaced.
   */
  dealt_names: boolean;
  topic: string | null;
  /**
   * A tag such as `en` or `zh-Hans`.
   */
  language: string;
  /**
   * The game being played, or else the one set up.
   */
  game: string;
  playing: boolean;
  /**
   * How many are connected.
   */
  players: number;
  free_players: number;
  free_spectators: number;
  /**
   * When it is deleted if everyone leaves now. Not in the public list.
   */
  expires?: number;
}
export interface RoomRequest {
  /**
   * As for any seat. Null has one dealt.
   */
  name: string | null;
  /**
   * The language of the built-in words. A tag such as `en` or `zh-Hans`.
   */
  language?: string;
  /**
   * If the server asks for one.
   */
  password?: string;
}
export interface SeatRequest {
  /**
   * By default, 3 to 20 letters, digits, spaces and underscores.
   */
  name: string;
  role?: "player" | "spectator";
  /**
   * Someone else who plays on this browser, and stays when its first is removed.
   */
  shares_device?: boolean;
}
export interface Standing {
  id: number;
  name: string;
  /**
   * Null until picked.
   */
  face?: number | null;
  /**
   * Null until picked.
   */
  colour?: number | null;
  /**
   * A computer player.
   */
  computer?: boolean;
  score: number;
  /**
   * Equal scores share a place. Null outside a scored game, and once removed.
   */
  place: number | null;
}
export interface Summary {
  finished: number;
  /**
   * When it is deleted, if its room is not used again.
   */
  expires?: number;
  /**
   * Its room's. A tag such as `en` or `zh-Hans`.
   */
  language?: string;
  seats: Standing[];
  /**
   * The finished game, as a spectator saw it.
   */
  game: GameView;
}
/**
 * Where a table's words are. Columns and rows count from 1, empty ones too.
 */
export interface TableChoice {
  /**
   * Holds the words; 0 for every column.
   */
  column?: number;
  /**
   * Holds their other right answers.
   */
  others?: number | null;
  /**
   * Holds the first word.
   */
  first_row?: number;
  /**
   * Of a workbook's `sheets`.
   */
  sheet?: number;
}
export interface TableRow {
  number: number;
  cells: string[];
}
export interface TallyRequest {
  /**
   * Empty to carry nothing.
   */
  tally: Wins[];
}
export interface Wins {
  name: string;
  wins: number;
}
export interface Ticket {
  code: string;
  seat: number;
  /**
   * Holds the seat. It is given out only once.
   */
  token: string;
}
export interface TransferOffer {
  /**
   * Works once.
   */
  key: string;
  lapses: number;
}
export interface TransferRequest {
  key: string;
}
export interface WhoAmIArticle {
  title: string;
  link: string;
}
export interface WhoAmILookup {
  character: string;
}
export interface WhoAmIOffer {
  /**
   * Null if none matches, in a Class room, or if Wikipedia is off or out of reach.
   */
  article: WhoAmIArticle | null;
}
export interface WordTable {
  /**
   * The first that are not empty, with long cells cut short.
   */
  rows: TableRow[];
  guess: TableChoice;
  /**
   * False for what looks like a plain list.
   */
  is_evident: boolean;
  /**
   * The names of a workbook's visible sheets that hold anything.
   */
  sheets: string[];
  /**
   * Which of them the rows are from, counting from 1.
   */
  sheet: number;
}
export interface WordsPreview {
  /**
   * Null for JSON.
   */
  table: WordTable | null;
}
export interface WordsRead {
  count: number;
  /**
   * Each word once, however often it was dropped.
   */
  dropped: DroppedWord[];
  /**
   * The entries that held notes or alternatives.
   */
  taken_apart?: EntryParts[];
  /**
   * `read_as_table` or `looks_like_table`, with a choice as its details.
   */
  warning?: Problem;
}
export interface WorkInProgress {
  /**
   * Of up to 24 seats, the unfinished before the rest. Empty while nobody works in private.
   */
  work: Effort[];
}
