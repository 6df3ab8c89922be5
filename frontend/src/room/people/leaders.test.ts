import { expect, test } from "vitest";

import { lowestShown } from "./leaders";

const upTo = (last: number) => Array.from({ length: last }, (_, at) => at + 1);

test.each([
  [upTo(3), [1, 2]],
  [upTo(8), upTo(4)],
  [upTo(30), upTo(10)],
  [[1, 2, 2, 2], [1]],
  [
    [1, 1, 1],
    [1, 1, 1],
  ],
])("of the places %j, a game that shows nobody as last names %j", (places, named) => {
  const seats = places.map((place) => ({ place }));
  expect(places.filter((place) => place <= lowestShown(seats, true))).toEqual(named);
});
