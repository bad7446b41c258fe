import { Failure } from '#core/base/text/failure.ts';
import { writeCsv } from '../../host/write-csv.ts';
import { foldName, isBroken, LIMITS, placeName, type SheetRow, type Workbook, wordsOf } from '../../sheets/workbook.ts';
import { writeXlsx } from '../../sheets/write-xlsx.ts';
import { isSameTag, nameLanguage, spellTag } from '../language-tags.ts';
import { messages } from '../messages.ts';
import type { Incoming, IncomingUnit, Outgoing } from './units.ts';

const STALE = 'stale';
const HEADINGS = {
  address: ['address', 'key', 'id', '地址', '键'],
  source: ['source', 'original', '原文'],
  text: ['translation', 'text', 'target', '译文', '翻译'],
  status: ['status', '状态'],
  language: ['language', '语言'],
};

function layOut({ language, units }: Outgoing): (string | null)[][] {
  return [
    ['address', 'context', 'source', language, 'status'],
    ...units.map((unit) => [
      unit.address,
      unit.context,
      unit.source,
      unit.text || null,
      unit.status === STALE ? STALE : null,
    ]),
  ];
}

export const writeTextsCsv = (outgoing: Outgoing) => writeCsv(layOut(outgoing));

export function writeTextsXlsx(outgoing: Outgoing): Uint8Array {
  const helps = [
    'Leave this as it is.',
    'Where the text stands in the game.',
    'Leave this as it is.',
    'The translation. Keep placeholders such as {count} and %s.',
    'Stale: the source has changed. Change the translation, or clear this cell if it still holds.',
  ];
  const columns = helps.map((help) => ({ help, isText: true }));
  return writeXlsx([{ name: 'translations', rows: layOut(outgoing), columns }]);
}

/** The places of a header's columns. A sheet may have a column for each of several languages. */
function readHeader(row: SheetRow, sourceLanguage: string, known: readonly string[]) {
  const headings = Array.from(row, wordsOf);
  const find = (names: readonly string[]) =>
    names.map((name) => headings.findIndex((each) => foldName(each) === name)).find((at) => at >= 0) ?? -1;
  const address = find(HEADINGS.address);
  const tagged = headings.flatMap((heading, at) => {
    const tag = at === address ? undefined : spellTag(heading);
    return tag ? { at, tag } : [];
  });
  const source = [find(HEADINGS.source), tagged.find(({ tag }) => isSameTag(tag, sourceLanguage))?.at ?? -1];
  const isKnown = (tag: string) => known.some((each) => isSameTag(each, tag));
  // "No" and "ID" are tags too, but are more likely to number the rows.
  const isLanguage = (tag: string) => isKnown(tag) || (!['no', 'id'].includes(tag) && !!nameLanguage(tag));
  const targets: { at: number; tag?: string }[] = tagged.filter(
    ({ at, tag }) => !source.includes(at) && isLanguage(tag),
  );
  if (targets.length === 0 && find(HEADINGS.text) >= 0) targets.push({ at: find(HEADINGS.text) });
  if (address < 0 || targets.length === 0) return undefined;
  const [status, language] = [find(HEADINGS.status), find(HEADINGS.language)];
  return { address, targets, status, language, source: source.find((at) => at >= 0) ?? -1 };
}

/** `known` are the tags that are sure to mean languages. */
export function readTextSheets(workbook: Workbook, sourceLanguage: string, known: readonly string[]): Incoming[] {
  const parts = workbook.sheets.flatMap((sheet): Incoming[] => {
    const headers = Array.from(sheet.rows.slice(0, LIMITS.headerRows), (row) =>
      readHeader(row ?? [], sourceLanguage, known),
    );
    const top = headers.findIndex(Boolean);
    const header = headers[top];
    if (!header || sheet.isHidden) return [];
    const byLanguage = new Map<string | undefined, IncomingUnit[]>(header.targets.map(({ tag }) => [tag, []]));
    sheet.rows.forEach((row = [], index) => {
      const address = wordsOf(row[header.address]);
      if (index <= top || address === wordsOf(sheet.rows[top]?.[header.address])) return;
      // In a text file, spaces at the ends are meant only within quotation marks.
      const read = (at: number) => {
        const cell = row[at];
        if (typeof cell !== 'string') return wordsOf(cell);
        return !workbook.text || workbook.spacedTexts?.has(cell)
          ? cell
          : cell.replace(/^[ \u00a0]+|(?<![ \u00a0])[ \u00a0]+$/g, '');
      };
      for (const { at, tag = wordsOf(row[header.language]) || undefined } of header.targets) {
        if (address === '' && wordsOf(row[at]) === '') continue;
        const unit: IncomingUnit = {
          address,
          source: read(header.source) || undefined,
          text: read(at),
          // Without the column, nobody has said that a stale translation still holds.
          doubt: header.status < 0 || foldName(wordsOf(row[header.status])) === STALE ? 'review' : undefined,
          fault: isBroken(row[at]) ? messages.brokenCell({ words: wordsOf(row[at]) }) : undefined,
          place: placeName(workbook, sheet, index, at),
        };
        if (!byLanguage.get(tag)?.push(unit)) byLanguage.set(tag, [unit]);
      }
    });
    return [...byLanguage].map(([language, units]) => ({ language, units }));
  });
  if (parts.length === 0) throw new Failure(messages.noHeader, { file: workbook.file });
  return parts;
}
