-- A pause does not stop an upload: the last lines before it may still be on their way.
CREATE FUNCTION exquisite_require_in_hand(held exquisite_parts) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF held.done THEN
        PERFORM refuse('wrong_phase', 'You have handed this part in. Take it back to draw on.');
    END IF;
END
$$;
