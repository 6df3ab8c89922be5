-- Lends the seat. A host's role that was handed to it goes back to the owner. The loan lasts if the seat is the owner's,
-- or the host has not `agreed`. What was said to the seat in private is put by meanwhile, under its negative id.
CREATE FUNCTION grant_claim(seat seats, agreed boolean) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    claim claims;
    room rooms;
BEGIN
    DELETE FROM claims WHERE room_id = seat.room_id AND seat_id = seat.id RETURNING * INTO STRICT claim;
    SELECT * INTO room FROM rooms WHERE id = seat.room_id;
    UPDATE seats SET lender_token_hash = token_hash, lender_browser = browser
    WHERE room_id = room.id AND id = seat.id AND NOT is_lent(seats);
    UPDATE seats SET
        loan_lasts = id = room.owner_id OR NOT agreed,
        lent_after_line = room.last_line,
        -- A piece that is still being made passes into the borrower's hands.
        lent_after_piece = least(room.last_piece, (piece_in_hand(room.id, seat.id)).id - 1, (
            SELECT min(pieces.id) - 1 FROM pieces JOIN sheets ON sheets.room_id = room.id AND sheets.id = sheet_id
            WHERE pieces.room_id = room.id AND maker_id = seat.id AND open
        ))
    WHERE room_id = room.id AND id = seat.id;
    UPDATE chat_lines SET audience = array_replace(audience, seat.id, -seat.id)
    WHERE room_id = room.id AND seat_id IS NOT NULL AND seat.id = ANY (audience);
    PERFORM change_holder(seat, claim.token_hash, claim.browser);
    UPDATE rooms SET host_id = owner_id WHERE id = room.id AND host_id = seat.id;
    PERFORM announce_seat(seat, 'claimed', '{{name}} is back on another device.');
END
$$;
