"""The one rule for guesses, kind by kind. Each row is a word, then lines that must all get the verdict."""

import pytest

RIGHT = [
    "Löwe|Loewe|lowe|der Loewe|ein Löwe!",
    "Muetze|Mütze",
    "blåbær|blaabaer",
    "smørrebrød|smoerrebroed",
    "ライオン|らいおん|ﾗｲｵﾝ",
    "إبريق|ابريق|الإبريق",
    "مستشفى|مستشفي",
    "ماهی|ماهي",
    "کتاب‌خانه|كتاب خانه",
    "۱۲۳|123|١٢٣",
    "חתול|החתול",
    "बन्दर|बंदर",
    "चाँद|चांद",
    "कम्बल|कंबल",
    "जहाज़|जहाज",
    "डॉक्टर|डाक्टर",
    "রঙ্গ|রংগ",
    "അവൻ|അവന്\u200d",
    "น้ำ|น\u0e4d\u0e49า",
    "แตงโม|เเตงโม",
    "ที่|ท\u0e48\u0e35",
    "salt and pepper|salt & pepper|salt&pepper|salt 'n' pepper|salt + pepper",
    "Tom & Jerry|Tom und Jerry|Tom y Jerry|tomandjerry|tom jerry",
    "l'arbre|arbre|un arbre|l’arbre",
    "el perro|perro|¿un perro?",
    "The Beatles|beatles",
    "кіт|кiт",
    "電腦|电脑|電脑",
    "头发|頭髮",
    "コーヒー|コ-ヒ-|こ―ひ―|ｺ-ﾋ-",
    "owl|🦉 an owl 👍🏽|owl❤️|owl 🇵🇱",
]
CLOSE = [
    "box|boxes|two boxes",
    "boxes|box",
    "fly|flies|flying",
    "run|running",
    "dog|doggy|dooooog|the dog's bone",
    "leaf|leaves",
    "knife|some knives",
    "mouse|mice",
    "tooth|teeth",
    "dance|dancing",
    "dancing|dance|a dancer",
    "swimming|swim|he swims|swimmer",
    "blowing bubbles|blow a bubble",
    "drum|drummer",
    "cow|coww|ccow|cwo|is it a ocw|3cows",
    "apple|two appels",
    "schwimmen|er schwimmt",
    "bailar|bailando",
    "kichanie|kichać",
    "cão|cães",
    "بيت|بالبيت|للبيت",
    "قطة|قطتي|وقطة",
    "כלב|וכלב",
    "집|집에서|집이잖아",
    "长颈鹿|长劲鹿|是长劲鹿吗",
    "电视机|电视",
    "lion|is it a lino|a lino🦁",
    "Löwe|Loewen|Löve|ein Loeve",
    "giraffe|two girafes|babygiraffe|a gir affe maybe",
    "bubble bath|bubble baths|bath with bubbles",
    "Tür|Türen|zwei Tueren",
    "Hut|Hüte|Huete",
    "Buch|Bücher",
    "Ei|Eier",
    "pez|peces",
    "la vaca|dos vacas",
    "oso polar|osos polares",
    "cheval|des chevaux",
    "jeu|jeux",
    "leão|leões",
    "kot|koty|dwa koty|kotek",
    "pies|psy",
    "ev|evler|evde",
    "kedi|kediyi|bu kedidir",
    "kitap|kitabı",
    "fungo|funghi",
    "ape|due api",
    "huis|huizen",
    "kaas|kazen",
    "ei|eieren",
    "boom|boompje",
    "bal|balletje",
    "auto|autootje",
    "кошка|пять кошек",
    "مفتاح|مفاتيح",
    "مدرسة|مدارس",
    "गाय|गायें",
    "кот|коты|это котик",
    "собака|с собаками",
    "γάτα|γάτες",
    "كلب|كلاب",
    "سيارة|سيارات",
    "گل|گل‌ها",
    "סוס|סוסים",
    "लड़की|लड़कियाँ",
    "घर|घरों",
    "மரம்|மரங்கள்",
    "곰|곰이요|곰ㅋㅋ",
    "바나나|바나너|혹시 버나나|바나나입니다",
    "ねこ|ネコですか",
    "食べる|食べます",
    "ライオン|らいよんかな",
    "ยีราฟ|ใช่ยีราบไหม",
    "飞机|是飛機嗎",
    "cat|kat|I don't think it's what you'd call a T-rex, it's a cat",
    "school|skool|is it a skool bus",
    "phone|fone",
    "knight|nite",
    "scissors|sizzors|sissers",
    "sausage|sosige",
    "squirrel|skwirl",
    "xylophone|zilofone",
    "lighthouse|lite hows",
    "rhinoceros|rinocerus",
    "umbrella|mubrelal",
    "caballo|kabayo",
    "château|chato",
    "Fahrrad|Farad",
    "молоко|малако",
    "ジェットコースター|ジエツトコースター",
]
WRONG = [
    "toe|to",
    "shoe|sh",
    "car|care|card|carpet|scar",
    "cat|catalog|cut|hat|scatter",
    "pen|pencil|open|pin|4pins",
    "earring|ear",
    "spring|spree",
    "自行车|电动车|火车",
    "火车|火山",
    "ant|and|plant|an",
    "table|vegetable",
    "bike|looks like a dog",
    "hand|salt and pepper",
    "visit|is it a zebra",
    "bubble bath|bubble|a hot bath",
    "O-ring|a bracelet",
    "C♯|C♭",
    "Hut|Hund|Hai",
    "Tür|Tier|die Tour",
    "Bauer|Bär|ein Bär",
    "der Hut|der Mut",
    "sol|soldado",
    "pan|panda",
    "は|これはいぬ",
    "кот|кит|который",
    "كلب|قلب",
    "사자|사장님|사과",
    "곰|공|곰팡이",
    "ねこ|これはいぬですか",
    "猫|是不是长颈鹿啊",
    "ช้าง|ค้างคาว|ผีเสื้อกลางคืน",
    "cat|😂😂😂😂😂😂|coat|kite|Sorry, I've got to go, it's dinner-time and Mum's calling me now",
    "cave|i have no idea|what could that be",
    "wheel|will it fly",
    "sheep|ship|shop",
    "Katze|Ich glaube, das ist vielleicht eine ziemlich große Donaudampfschifffahrtsgesellschaft oder so etwas",
    "사과|저는 그게 무엇인지 전혀 모르겠습니다만 조금만 더 그려 주시겠습니까 정말 어렵네요",
]
TOO_LONG = [
    "cat|" + "ant bee cow " * 4 + "cat|" + "ant,bee,cow," * 4 + "fox|" + "ant-bee-cow-" * 8 + "cat",
    "giraffe|" + "elephant" * 18 + "giraffe",
    "猫|" + "狗牛羊马鸡鸭鱼虎兔龙蛇鼠" * 2 + "猫",
    "사과|" + "바나나딸기수박포도참외" * 6,
]
ROWS = {"right": RIGHT, "close": CLOSE, "wrong": WRONG, "too_long": TOO_LONG}


@pytest.mark.parametrize(("verdict", "row"), [(verdict, row) for verdict, rows in ROWS.items() for row in rows])
def test_verdicts(table, verdict, row):
    word, *lines = row.split("|")
    judged = {line: table.value("SELECT judge_guess(guess_target(%s), %s)", word, line) for line in lines}
    assert judged == dict.fromkeys(lines, verdict)


def test_every_slip_in_a_word_is_close_alone_and_inside_a_line(table):
    for word in ("lamp", "tiger", "window", "lighthouse"):
        cuts = [(word[:place], word[place:]) for place in range(len(word))]
        slips = {
            start + end
            for start, rest in cuts
            for end in (rest[1:], "q" + rest, "q" + rest[1:], rest[1::-1] + rest[2:])
        } - {word}
        lines = [*slips, *(f"so {slip} then" for slip in slips)]
        judged = table.sql("SELECT DISTINCT judge_guess(guess_target(%s), unnest(%s::text[]))", word, lines)
        assert judged == [("close",)]


def test_japanese_keeps_its_own_characters_apart(table):
    assert table.value("SELECT judge_guess(guess_target('机', '{つくえ}'), '飛行機')") == "wrong"


def test_another_answer_is_judged_like_the_word(table):
    lines = ["a couch", "two couches", "chair"]
    judged = table.sql("SELECT judge_guess(guess_target('sofa', '{couch}'), unnest(%s::text[]))", lines)
    assert judged == [("right",), ("close",), ("wrong",)]


def test_stored_keys_and_names_are_not_matched_loosely(table):
    assert table.sql("SELECT fold(unnest('{Tür, Tuer, la vaca, ネコ}'::text[]))") == [
        ("TUR",),
        ("TUER",),
        ("LAVACA",),
        ("ネコ",),
    ]
    assert table.value("SELECT name_key('Jürgen') <> name_key('Juergen')")
