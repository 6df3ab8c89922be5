-- With each traditional Chinese character in its simplified form.
CREATE FUNCTION simplified(typed text) RETURNS text
LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF is_ascii(typed) OR typed !~ '[\u3400-\u9FFF]' THEN
        RETURN typed;
    END IF;
    RETURN (
        SELECT translate(typed, coalesce(string_agg(traditional, ''), ''), coalesce(string_agg(simple, ''), ''))
        FROM chinese_characters WHERE traditional = ANY (string_to_array(typed, NULL))
    );
END
$$;
