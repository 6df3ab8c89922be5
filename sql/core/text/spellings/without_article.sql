-- Lower-case text less its leading article, in any language. Arabic and Hebrew join theirs to each word.
-- A hyphen makes no article: "O-ring" is not "ring".
CREATE FUNCTION without_article(lowered text) RETURNS text
LANGUAGE sql IMMUTABLE AS $$
    SELECT regexp_replace(
        lowered COLLATE "und-x-icu",
        '^[^[:alnum:]]*(?:(?:the|an?|der|die|das|de[mn]|eine?|eine[mnr]|els?|l[aeo]s?|un[aeo]?|un[ao]s|des|du|de la|[ao]s?|um|uns|umas?'
            || '|il|gli|i|de|het|een|en|ett?|az|egy|bir|ο|η|το|οι|τα|[εέ]νας?|μ[ιί]α) +|(?:l|un|de l)[''’`´] *)'
            || '|(?<![^ ])(?:ال(?=[^ ]{2})|ה(?=[^ ]{3}))',
        '', 'g'
    )
$$;
