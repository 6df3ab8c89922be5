CREATE FUNCTION exquisite_is_drawn(game games, held exquisite_parts) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN NOT coalesce(
        (SELECT blank FROM exquisite_uploads(game, held.figure) WHERE part = held.part),
        is_blank_sheet(game.room_id, (exquisite_paper(game, held)).id)
    );
END
$$;
