import { MAX_KEY_LENGTH } from '#core/engine/project/address.ts';
import { isNumberLike } from '#core/engine/typing/sheet-numbers.ts';
import type { Header } from './header.ts';
import { columnLetters, isFilled, type Sheet, wordsOf } from './workbook.ts';

/** What a sheet's header says of one column. */
export interface Heading {
  readonly index: number;
  /** With its group's, under a merged header: "stats attack". */
  readonly words: string;
  /** What the header's other rows say. */
  readonly labels: readonly string[];
  readonly typeWord: string;
  /** What a row of units under the header says. */
  readonly unitWords?: string;
  /** It holds remarks or Luban's markers. */
  readonly isComment: boolean;
}

/** Over numbers, the sign in "# of slots" or "# Owned" is a word, and marks no comment. */
const COUNT_SIGN = /^#(?= \p{L}|of )/u;

/** Every column that has a heading or a value. */
export function readHeadings(sheet: Sheet, header: Header, dataRows: readonly number[]): Heading[] {
  const wordsAt = (row: number | undefined, column: number) =>
    wordsOf(sheet.rows[row ?? -1]?.[column]).replace(/\s+/g, ' ');
  const used = new Set<number>();
  for (const row of [header.namesRow, ...dataRows])
    sheet.rows[row]?.forEach((cell, column) => {
      if (!used.has(column) && isFilled(cell)) used.add(column);
    });
  const { namesRow, labelRows } = header;
  const merges = sheet.merges.filter(({ top, bottom }) => top <= namesRow && namesRow <= bottom);
  const labelsAt = (column: number) => labelRows.map((row) => wordsAt(row, column)).filter(Boolean);
  const findGroupStart = (column: number) => {
    const merge = merges.find(({ left, right }) => left <= column && column <= right);
    if (merge) return merge.left;
    // A text file keeps no merges, only the gaps that they leave above the labels.
    let start = column;
    while (start > 0 && wordsAt(namesRow, start) === '' && labelsAt(start).length > 0) start--;
    return start;
  };
  const above = (dataRows[0] ?? 0) - 1;
  const unitsRow = above >= header.firstDataRow && wordsAt(above, Math.min(...used)) === '' ? above : undefined;
  const isCount = (words: string, column: number) => {
    const cells = COUNT_SIGN.test(words) ? dataRows.map((row) => sheet.rows[row]?.[column]).filter(isFilled) : [];
    return cells.filter((cell) => isNumberLike(cell)).length > cells.length / 2;
  };
  return [...used]
    .sort((a, b) => a - b)
    .map((index) => {
      const start = findGroupStart(index);
      const isGrouped = start !== index || findGroupStart(index + 1) === index;
      const labels = labelsAt(index);
      const words = [wordsAt(namesRow, start), isGrouped ? labels[0] : ''].filter(Boolean).join(' ');
      const isComment = header.hasMarkers && (index === 0 || words === '');
      return {
        index,
        words,
        labels,
        typeWord: wordsAt(header.typesRow, index),
        unitWords: wordsAt(unitsRow, index),
        isComment: isComment || (/^(#|\/\/)/.test(words) && !isCount(words, index)),
      };
    });
}

/** "Unit price ($)" becomes unitPrice. Words that are a name already stay as they are. */
export function nameFromWords(words: string): string {
  const parts = words
    .normalize('NFKC')
    .split(/[^\p{L}\p{N}_]+/u)
    .filter(Boolean);
  const cased = parts.map((part, at) => {
    if (parts.length === 1) return part;
    const plain = part === part.toUpperCase() ? part.toLowerCase() : part;
    if (at === 0) return plain.charAt(0).toLowerCase() + plain.slice(1);
    return /^[a-z]/i.test(plain) ? plain.charAt(0).toUpperCase() + plain.slice(1) : `_${plain}`;
  });
  return cased
    .join('')
    .replace(/^(?=\p{N})/u, '_')
    .slice(0, MAX_KEY_LENGTH - 30);
}

/** A name for each heading, the same on every import: a repeated one gets _2, then _3. */
export function nameHeadings(headings: readonly Heading[], isFree: (name: string) => boolean): string[] {
  const taken = new Set<string>();
  return headings.map(({ words, index, labels, isComment }) => {
    // Under a row of labels, Tier@Tiers is a name and the table that it points at.
    const bare = labels.length > 0 ? words.replace(/(?<=^\w+)@[A-Z]\w{2,}$/, '') : words;
    const stem =
      nameFromWords(isComment ? bare : bare.replace(COUNT_SIGN, 'number ')) || `column${columnLetters(index)}`;
    let name = stem;
    for (let turn = 2; taken.has(name.toLowerCase()) || !isFree(name); turn++) name = `${stem}_${turn}`;
    taken.add(name.toLowerCase());
    return name;
  });
}
