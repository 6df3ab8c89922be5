-- A link's maker becomes the owner, past any lock, bar or limit: in the seat that they hold, or else in the one that
-- they had on another device. Only their first arrival adds a seat, so a room is never more than one over its limit.
CREATE FUNCTION seat_maker(room bigint, seat_name text, held bytea, token bytea, asker bytea) RETURNS jsonb
LANGUAGE plpgsql AS $$
DECLARE
    stored rooms;
    seat seats;
    is_held boolean;
    is_fresh boolean;
BEGIN
    PERFORM lock_room(room);
    SELECT * INTO stored FROM rooms WHERE id = room;
    DELETE FROM bars WHERE room_id = room AND browser = asker;
    SELECT * INTO seat FROM seats WHERE room_id = room AND token_hash = held AND status <> 'removed' AND is_person(seats);
    is_held := FOUND;
    IF NOT is_held AND stored.maker_arrived THEN
        seat := seat_by_id(room, stored.owner_id);
        PERFORM change_holder(seat, token, asker);
        PERFORM disconnect(room, id, stranded => true) FROM connections WHERE room_id = room AND seat_id = seat.id;
    ELSIF NOT is_held THEN
        seat := add_seat(
            room, seat_name,
            CASE WHEN free_seats(room, 'player') = 0 AND free_seats(room, 'spectator') > 0 THEN 'spectator' ELSE 'player' END,
            token, asker, for_owner => true
        );
    END IF;
    PERFORM make_owner(seat);
    -- The maker's setup is about to come in. What a guest chose that is no part of a setup ends here.
    UPDATE rooms SET maker_arrived = true, listed = false, locked = false, carried_wins = '{}'
    WHERE id = room AND NOT maker_arrived;
    -- If they never sat down, the first answer was lost, and their browser has yet to bring those settings.
    is_fresh := NOT stored.maker_arrived OR stored.awaits_options OR NOT is_held AND seat.present_since IS NULL;
    PERFORM settle(room);
    RETURN ticket(seat) || jsonb_build_object('fresh', is_fresh, 'held', is_held);
END
$$;
