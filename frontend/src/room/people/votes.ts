import type { Room, Seat } from "../../net/protocol";

/** The owner never is, but someone who has borrowed their seat is. */
export function isRemovable(seat: Seat, room: Room): boolean {
  return seat.id !== room.owner || !!seat.lent;
}

/** How a vote to remove stands, for show. The server counts for itself. */
export function voteOn(target: Seat, room: Room): { votes: number; needed: number; possible: boolean } {
  const voters = room.seats.filter(
    (seat) => (seat.voter ?? (seat.role === "player" && seat.connected)) && seat.id !== target.id,
  );
  const needed = Math.max(2, Math.floor(voters.length / 2) + 1);
  return {
    votes: voters.filter((seat) => target.voted_out_by.includes(seat.id)).length,
    needed,
    possible:
      room.votes &&
      isRemovable(target, room) &&
      (target.connected || target.voted_out_by.length > 0) &&
      voters.length >= needed,
  };
}
