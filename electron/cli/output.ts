import type { Place } from '#core/base/text/failure.ts';
import type { Language, Text } from '#core/base/text/text.ts';

const WIDE =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u303f\uff01-\uff60]/gu;

/** A designer's text must not move the cursor or recolour the terminal. */
function escapeControls(line: string): string {
  return line.replace(/\p{Cc}/gu, (control) =>
    control === '\n' ? '\\n' : `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

const say = (words: Text | string, language: Language) =>
  escapeControls(typeof words === 'string' ? words : words[language]);

export function formatLines(lines: readonly (Text | string)[], language: Language): string {
  return lines.map((line) => `${say(line, language)}\n`).join('');
}

/** `tables/dishes.json:12:5`, which terminals and editors turn into a link, then the address. */
export function formatPlace({ file, line, column, address }: Place): string {
  const position = file && [file, line, column].filter((part) => part !== undefined).join(':');
  return [position, address].filter(Boolean).join(': ');
}

/** A message after those parts of its place that it does not name itself. */
export function formatFailure(message: string, { file, address, ...position }: Place): string {
  const unlessNamed = (part?: string) =>
    part && !message.split(/[\s,，:：“”"]|[.。]$/).includes(part) ? part : undefined;
  const place = formatPlace({ ...position, file: unlessNamed(file), address: unlessNamed(address) });
  return place ? `${place}: ${message}` : message;
}

const widthOf = (cell: string) => [...cell.replace(WIDE, '..').replace(/\p{M}/gu, '')].length;

/** Lines up rows of cells in columns. Chinese characters take two places in a terminal. */
export function formatTable(rows: readonly (readonly (Text | string)[])[], language: Language): string[] {
  const cells = rows.map((row) => row.map((cell) => say(cell, language)));
  const widths: number[] = [];
  for (const row of cells)
    for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, widthOf(cell));
  return cells.map((row) =>
    row
      .map((cell, at) => cell + ' '.repeat((widths[at] ?? 0) - widthOf(cell)))
      .join('  ')
      .trimEnd(),
  );
}
