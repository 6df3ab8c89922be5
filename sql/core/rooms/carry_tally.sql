-- Earlier wins count for whoever has the name, now or later. They replace any that were carried before.
CREATE FUNCTION carry_tally(typed text, token bytea, tally jsonb) RETURNS void
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    room bigint := lock_room(find_room(typed));
BEGIN
    PERFORM require_appointed_host(seat_by_token(room, token));
    UPDATE rooms SET carried_wins = (
        SELECT coalesce(jsonb_object_agg(name_key(name), wins), '{}')
        FROM jsonb_to_recordset(tally -> 'tally') AS earlier (name text, wins integer)
    )
    WHERE id = room;
    PERFORM publish(room);
END
$$;
