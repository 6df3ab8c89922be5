-- Whether the players have lost their network rather than their interest: the last of them has dropped out, or several have.
CREATE FUNCTION is_cut_off(room bigint) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT count(*) >= CASE WHEN EXISTS (SELECT FROM players(room) AS player WHERE has_a_say(player)) THEN 2 ELSE 1 END
    FROM brief_absences(room) JOIN seats ON seats.room_id = room AND seats.id = seat_id
    WHERE is_person(seats)
$$;
