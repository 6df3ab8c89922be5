-- The sheet that a part is drawn on. A row of nulls if it has none, or if an upload has taken its place.
CREATE FUNCTION exquisite_paper(game games, held exquisite_parts) RETURNS sheets
LANGUAGE plpgsql STABLE AS $$
DECLARE
    paper sheets;
BEGIN
    SELECT * INTO paper FROM sheets
    WHERE room_id = game.room_id AND id = held.sheet_id AND drawer_id = held.artist_id
        AND NOT EXISTS (SELECT FROM exquisite_uploads(game, held.figure) WHERE part = held.part);
    RETURN paper;
END
$$;
