-- By seat, what a game's pieces had earned that have since been taken down.
CREATE FUNCTION lost_points(room bigint, first integer) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (
        SELECT jsonb_object_agg(maker_id, lost) FROM (
            SELECT maker_id, sum(points) AS lost FROM pieces
            WHERE room_id = room AND first_step = first AND taken_down AND points > 0
            GROUP BY maker_id
        ) AS by_maker
    );
END
$$;
