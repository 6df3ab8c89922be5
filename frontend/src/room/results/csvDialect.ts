/** Where a point marks decimals, and spreadsheets part cells with semicolons all the same. */
const SEMICOLON_WITH_POINT = /^ar\b|-(CH|LI)\b/i;

/** The query for a CSV that a spreadsheet opens in columns, on a device that is set to this language. */
export function csvDialect(language: string): string {
  const decimal = (0.5).toLocaleString(language, { numberingSystem: "latn" }).includes(",")
    ? "comma"
    : "point";
  const separator = decimal === "comma" || SEMICOLON_WITH_POINT.test(language) ? "semicolon" : "comma";
  return `separator=${separator}&decimal=${decimal}`;
}
