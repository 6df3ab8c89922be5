-- What may follow a stem, as `spellings_of` spells it. A word that is only English takes only English endings, so that
-- "care" is not a form of "car".
CREATE FUNCTION word_endings(only_english boolean) RETURNS text[]
LANGUAGE sql IMMUTABLE AS $$
    SELECT string_to_array('s es en ed er ers ing ies', ' ') || CASE WHEN NOT only_english THEN string_to_array(
        -- German, Dutch and Nordic; Romance; Slavic; Turkish, Finnish, Hungarian and Indonesian.
        'e ern ens nen se chen lein je jes tje tjes ar or et na ene erne arna erna orna '
            || 'a i o as os ito ita itos itas illo cito cita inho inha inhos inhas zinho zinha ette ino ini ul uri ii le '
            || 'u y ia ie em om ow ami ach owi owie ek ka ki ko ik ove ovi '
            || 'ler lar leri lari si cik ssa lla sta ok ak nya '
            -- Cyrillic.
            || 'а я ы и у ю е о і ї ь ов ев ей ів ам ям ом ем ой ою ами ями ах ях ья ик ок ек ка ки ики ове та ът ите '
            -- Arabic, Persian and Urdu; Hebrew.
            || 'ات ون ين ان ي ه ها هاي تان تين تي وں ימ ות יימ ה י '
            -- Devanagari, Bengali, Gujarati, Gurmukhi, Telugu, Kannada, Malayalam and Tamil.
            || 'े ें ों ो एं ओं ियां ियों रा हरू রা গুলো গুলি টি টা ের ો ઓ ਾਂ ੇ లు ులు ಗಳು കള് ുകള് கள் க்கள் '
            -- Korean particles and polite endings.
            || '요 이요 이 가 은 는 을 를 들 들이 도 만 의 에 야 이야 다 이다 임 인가 인가요 인데 인듯 냐 이냐 니 이니 네 이네 지 이지 죠 이죠 '
            || '예요 에요 이에요 입니다 입니까 랑 이랑 와 과 아니야 같아 같아요 '
            || '에서 에게 로 으로 잖아 이잖아 인거 인것 인거같은데 같은데 일까 일까요 인가봐 맞아 맞지 맞나요',
        ' '
    ) END
$$;
