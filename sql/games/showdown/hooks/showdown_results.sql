-- A row for each drawing, with its prompt.
CREATE FUNCTION showdown_results(game games) RETURNS SETOF result_row
LANGUAGE sql STABLE AS $$
    SELECT maker_id, group_no, quote(follows), NULL::boolean, NULL::real, points, id FROM game_pieces(game) WHERE shown
$$;
