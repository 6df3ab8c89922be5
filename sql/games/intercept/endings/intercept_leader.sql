-- The team that is ahead on interceptions minus miscommunications; null when they are level.
CREATE FUNCTION intercept_leader(game games) RETURNS text
LANGUAGE sql STABLE AS $$
    SELECT CASE sign(a.interceptions - a.miscommunications - (b.interceptions - b.miscommunications))
        WHEN 1 THEN 'a'
        WHEN -1 THEN 'b'
    END
    FROM intercept_tokens(game, 'a') AS a, intercept_tokens(game, 'b') AS b
$$;
