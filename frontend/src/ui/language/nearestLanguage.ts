function inFull(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag.replace("_", "-")).maximize();
  } catch {
    return undefined;
  }
}

/**
 * The first of the wanted languages that is offered at all, in the nearest script and then the nearest region.
 * So `de-AT, en` is German, and `zh-TW` is Simplified Chinese for as long as there is no Traditional.
 */
export function nearestLanguage(wanted: readonly string[], offered: string[]): string {
  for (const want of wanted.map(inFull)) {
    const nearness = (tag: string) => {
      const { script, region } = inFull(tag)!;
      return 2 * Number(script === want?.script) + Number(region === want?.region);
    };
    const kin = offered.filter((tag) => tag.split("-")[0] === want?.language);
    if (kin.length > 0) return kin.sort((one, other) => nearness(other) - nearness(one))[0]!;
  }
  return "en";
}
