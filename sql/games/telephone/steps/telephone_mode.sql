-- The mode's row in game.json. docs/games/telephone.md says what its keys mean.
CREATE FUNCTION telephone_mode(settings jsonb) RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT game_description('telephone') -> 'modes' -> (settings ->> 'mode')
$$;
