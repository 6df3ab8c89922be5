-- Who the asker says they are: the line without "Am I", in any of the room languages, and without the small words and
-- marks around it. Of "Am I from Narnia?" that leaves "from Narnia", which is nobody's name.
CREATE FUNCTION who_am_i_subject(line text) RETURNS text
LANGUAGE sql IMMUTABLE AS $$
    SELECT regexp_replace(regexp_replace(
        without_emoji(line) COLLATE "und-x-icu",
        '^[^[:alnum:]]*(?:(?:'
            || 'so|ok|okay|then|wait|oh|hm+|i think|i guess|maybe|perhaps|am i|i am|i[''’]?m|could i be|might i be|i must be|is it|is my name'
            || '|also|dann|bin ich|ich bin|vielleicht|etwa|ben ik|ik ben|misschien|soms'
            || '|alors|est[- ]ce que|suis[- ]je|je suis|serais[- ]je|peut[- ][êe]tre'
            || '|entonces|acaso|yo|soy|ser[ée]|creo que|allora|io|sono|forse|per caso|ent[ãa]o|ser[áa] que|acho que|eu|sou'
            || '|czy|ja|jestem|to|mo[żz]e|ben|yoksa|acaba|я|это|це|чи|может|може|неужели|невже|هل|[أا]نا|क्या|मैं'
            || '|혹시|저는|나는|제가|내가|난|전'
            || ')[ ,:.!?—–-]+|(?:もしかして|[私僕俺]は|わたしは|ぼくは|おれは|(?:那|难道)?我是(?:不是)?)[ 、，]*)*',
        '', 'i'
    ), '(?:[ ,]+(?:maybe|perhaps|by any chance|then|right|oder|vielleicht|m[iıuü]y[iıuü]m|m[iıuü]|हू[ँं]|क्या|ли|맞[아나][요]?|맞죠)'
        || '|ですか|でしょうか|ですね|なの|かな|だ|[吗嗎吧么]|인가요?|입니까|이에요|예요|이?야|[[:space:][:punct:]])*$', '', 'i')
$$;
