CREATE FUNCTION exquisite_on_finish(game games, _how text) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM show_sheet(game.room_id, paper.id)
    FROM exquisite_parts AS held, exquisite_paper(game, held) AS paper
    WHERE held.room_id = game.room_id AND paper.id IS NOT NULL;
END
$$;
