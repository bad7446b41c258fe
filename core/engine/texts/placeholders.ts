/** After a digit, a percent sign is only that, as in "50%discount". */
const PRINTF = /%%|(?<!\d)%(?:(\d+)\$)?[-+0]?\d*(?:\.\d+)?(?:ll?)?([sdifu@])/g;

/** Only the outermost braces count, since those within are the wordings of a plural, which are translated. */
function listBraced(words: string): string[] {
  const found: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: brace, index } of words.matchAll(/[{}]/g)) {
    if (brace === '{' && depth++ === 0) start = index;
    if (brace === '{' || depth === 0 || --depth > 0) continue;
    const [, opening = '', name] = /^(\{\{?)\s*([\p{L}\p{N}_.]+)\s*[,:}]/u.exec(words.slice(start, index + 1)) ?? [];
    if (name !== undefined) found.push(opening + name + '}'.repeat(opening.length));
  }
  return found;
}

/** What a game fills in, each as it is shown, under a name by which `%s` is the same as `%1$s`. */
function indexPlaceholders(words: string): Map<string, string> {
  const found = new Map(listBraced(words).map((placeholder) => [placeholder, placeholder]));
  let count = 0;
  for (const [written, position, kind] of words.matchAll(PRINTF))
    if (kind) found.set(`%${position ?? ++count}${kind}`, written);
  return found;
}

export function listPlaceholders(words: string): string[] {
  return [...indexPlaceholders(words).values()];
}

/** The placeholders that a translation has lost, and those that it has made up. */
export function comparePlaceholders(source: string, translation: string): { lost: string[]; added: string[] } {
  if (!/[{%]/.test(source + translation)) return { lost: [], added: [] };
  const [wanted, given] = [indexPlaceholders(source), indexPlaceholders(translation)];
  const listOnlyIn = (one: typeof wanted, other: typeof wanted) =>
    [...one].flatMap(([name, written]) => (other.has(name) ? [] : written));
  return { lost: listOnlyIn(wanted, given), added: listOnlyIn(given, wanted) };
}

export function keepsPlaceholders(source: string, translation: string): boolean {
  const { lost, added } = comparePlaceholders(source, translation);
  return lost.length + added.length === 0;
}
