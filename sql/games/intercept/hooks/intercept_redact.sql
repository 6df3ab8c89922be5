-- The clues that they gave as codemaster.
CREATE FUNCTION intercept_redact(shown jsonb, seat integer) RETURNS jsonb
LANGUAGE sql IMMUTABLE AS $$
    SELECT shown
        || jsonb_build_object('turns', patch_where(shown -> 'turns', jsonb_build_object('codemaster', seat), blank))
        || CASE WHEN shown -> 'codemaster' = to_jsonb(seat) AND shown -> 'clues' <> 'null' THEN blank ELSE '{}' END
    FROM (VALUES ('{"clues": ["…", "…", "…"]}'::jsonb)) AS patch (blank)
$$;
