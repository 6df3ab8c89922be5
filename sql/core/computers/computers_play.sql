-- Whether computer players are dealt in. A game's description says that they can be, and its `suits_computers` may rule
-- them out for some settings.
CREATE FUNCTION computers_play(room bigint, kind text, settings jsonb) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN game_description(kind) @> '{"computers": true}' AND coalesce(hook_suits_computers(kind, room, settings), true);
END
$$;
