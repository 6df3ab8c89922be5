-- The absent who are holding the game up, by their task or by the game's own `in_hand`.
CREATE FUNCTION awaited_players(game games) RETURNS TABLE (seat_id integer, until timestamptz)
LANGUAGE plpgsql STABLE AS $$
DECLARE
    in_hand integer[];
BEGIN
    IF game.ending IS NULL AND game.paused_at IS NULL AND EXISTS (SELECT FROM brief_absences(game.room_id)) THEN
        in_hand := hook_in_hand(game.kind, game);
        in_hand := in_hand || working_seats(game.room_id);
        RETURN QUERY SELECT * FROM brief_absences(game.room_id) AS absent WHERE absent.seat_id = ANY (in_hand);
    END IF;
END
$$;
