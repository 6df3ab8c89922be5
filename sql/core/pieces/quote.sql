-- Stands for a text piece in a view or a row of results. A reader gets its text, or `instead` once it is taken down.
CREATE FUNCTION quote(piece integer, instead text DEFAULT '…') RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT CASE WHEN piece IS NOT NULL THEN jsonb_build_object('$quote', jsonb_build_array(piece, instead)) END
$$;
