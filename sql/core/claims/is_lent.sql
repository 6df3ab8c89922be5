-- A seat that was claimed by name is lent: it carries a name, a score and a place in the game, and no powers.
-- A loan that lasts ends when the lender's token returns. Any other ends once the claimant has connected.
CREATE FUNCTION is_lent(seat seats) RETURNS boolean
LANGUAGE sql IMMUTABLE AS $$
    SELECT seat.lender_token_hash IS NOT NULL
$$;
