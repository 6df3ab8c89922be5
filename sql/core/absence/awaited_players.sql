-- The absent who are holding the game up, by their task unless the game's own `in_hand` says who does.
CREATE FUNCTION awaited_players(game games) RETURNS TABLE (seat_id integer, until timestamptz)
LANGUAGE plpgsql STABLE AS $$
DECLARE
    in_hand integer[];
BEGIN
    IF game.ending IS NULL AND game.paused_at IS NULL AND EXISTS (SELECT FROM brief_absences(game.room_id)) THEN
        in_hand := coalesce(hook_in_hand(game.kind, game), working_seats(game.room_id));
        RETURN QUERY SELECT * FROM brief_absences(game.room_id) AS absent WHERE absent.seat_id = ANY (in_hand);
    END IF;
END
$$;
