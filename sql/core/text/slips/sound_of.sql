-- Roughly how a folded word is said, so that the ways to spell one sound meet. A colon marks a long vowel, and X is
-- the sound of "sh" or "ch". The rules are English ones, and those of other languages that do not cross them.
CREATE FUNCTION sound_of(word text) RETURNS text
LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
    sound text := '^' || word || '$';
    swap text[];
BEGIN
    IF NOT is_ascii(word) THEN
        -- Cyrillic's unstressed vowels sound alike. In a short word the stress tells them apart.
        RETURN regexp_replace(CASE WHEN length(word) >= 5 THEN translate(word, 'оеяэыь', 'аииии') ELSE word END, '(.)\1', '\1', 'g');
    END IF;
    FOREACH swap SLICE 1 IN ARRAY '{
        {^kn,^n}, {^gn,^n}, {^wr,^r}, {^ps,^s}, {^x,^s}, {^isl,^il}, {mb$,m$}, {stle,sle}, {ph,f}, {wh,w}, {rh,r},
        {tsch,X}, {sch,X}, {tch,X}, {ch,X}, {sh,X}, {cz,X}, {sz,X}, {tion,Xon}, {ture$,Xer$}, {rz,z}, {tz,z},
        {eigh,ai}, {igh,i:}, {ugh,u}, {gh,g}, {ey$,i$}, {ij,ei}, {ay,ai}, {y,i}, {dg,j}, {ge,je}, {gi,ji},
        {ck,k}, {ce,se}, {ci,si}, {c,k}, {que$,k$}, {qu,kw}, {q,k}, {gui,gwi}, {x,ks}, {z,s},
        {eau,o}, {ee,e:}, {ea,e:}, {ie$,i$}, {oo,u:}, {ew,u:}, {ue$,u:$}, {oa,o:}, {ow$,o:$}, {ow,ou}, {aw,o}, {au,o},
        {ai,a:}, {ir,er}, {ur,er}
    }'::text[] LOOP
        sound := replace(sound, swap[1], swap[2]);
    END LOOP;
    -- A last e is silent: it makes the vowel before it long, or is said before an l.
    sound := regexp_replace(sound, '([aeiou])([^aeiou:])e\$', '\1:\2$');
    sound := replace(regexp_replace(sound, '([^aeiou:l])le\$', '\1el$'), 'e$', '$');
    RETURN btrim(regexp_replace(sound, '(.)\1', '\1', 'g'), '^$');
END
$$;
