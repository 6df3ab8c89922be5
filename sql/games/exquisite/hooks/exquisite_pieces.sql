-- In a small room everyone has drawn on every figure, so a figure counts as nobody's own.
CREATE FUNCTION exquisite_pieces(game games) RETURNS TABLE (piece integer, maker integer)
LANGUAGE sql STABLE AS $$
    SELECT (figure -> 'figure')::integer, NULL::integer FROM jsonb_array_elements(exquisite_gallery(game)) AS figure
    WHERE game.phase = 'finished'
$$;
