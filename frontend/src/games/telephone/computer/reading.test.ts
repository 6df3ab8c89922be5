import { expect, test } from "vitest";

import { BOOK } from "../../../computer/book/book";
import { seeded } from "../../../computer/dice";
import { linesOn } from "../../../computer/eye/visibleLines";
import { drawingOf } from "../../../computer/hand/hand";
import { vocabularyOf } from "../../../computer/names";
import { thingsNamedIn, thingsSeenIn } from "./reading";

test.each([
  ["en", "Two CATS under an umbrella!", ["cat", "umbrella"]],
  ["en", "A hot dog on the carpet", ["hot dog"]],
  ["en", "Butterflies eating strawberries", ["butterfly", "strawberry"]],
  ["en", "Monday again", []],
  ["de", "Zwei Katzen im Flugzeug", ["cat", "airplane"]],
  ["es", "Un pinguino con dos paraguas", ["penguin", "umbrella"]],
  ["fr", "L’éléphant mange des pommes", ["elephant", "apple"]],
  ["pl", "Pies goni kota z parasolem", ["dog", "cat", "umbrella"]],
  ["pt", "Um cachorro-quente na lua", ["hot dog", "moon"]],
  ["it", "Due gatti sotto l'ombrello", ["cat", "umbrella"]],
  ["nl", "Twee katten in een vliegtuig", ["cat", "airplane"]],
  ["tr", "KEDİLER uçakta elmayı yiyor", ["cat", "airplane", "apple"]],
  ["ru", "Собака гонится за кошкой с яблоком", ["dog", "cat", "apple"]],
  ["uk", "Слони летять на літаку", ["elephant", "airplane"]],
  ["ar", "الفيل يلعب بالتفاحة والمظلة", ["elephant", "apple", "umbrella"]],
  ["hi", "दो बिल्लियाँ छाते के नीचे", ["cat", "umbrella"]],
  ["ja", "ねこが飛行機でバナナを食べてはしゃぐ", ["cat", "airplane", "banana"]],
  ["ko", "고양이가 비행기에서 사과를 먹어요", ["cat", "airplane", "apple"]],
  ["zh-Hans", "一只熊猫在飞机上吃苹果", ["panda", "airplane", "apple"]],
] as const)("in %s, %s", async (language, sentence, things) => {
  expect(thingsNamedIn(sentence, (await vocabularyOf(language)).names, language).map(({ id }) => id)).toEqual(
    things,
  );
});

test("it sees two things side by side, and none on a blank sheet", () => {
  for (let seed = 0; seed < 15; seed++) {
    const dice = seeded(`${seed}`);
    const touches = ["cat", "umbrella"].flatMap((id, at) =>
      drawingOf(
        BOOK.find((thing) => thing.id === id),
        { left: 50 + 600 * at, top: 140, width: 500, height: 520 },
        dice,
      ),
    );
    expect(thingsSeenIn(linesOn(touches.map(({ chunk }) => chunk))).map(({ id }) => id)).toEqual([
      "cat",
      "umbrella",
    ]);
  }
  expect(thingsSeenIn([])).toEqual([]);
});
