import Papa from 'papaparse';
import { Failure } from '#core/base/text/failure.ts';
import { isNumberLike } from '#core/engine/typing/sheet-numbers.ts';
import { RISKY_TEXT } from '../host/write-csv.ts';
import { decodeSheetText } from './decode.ts';
import { messages } from './messages.ts';
import { createSizeGuard } from './size-guard.ts';
import { cellName, isFilled, type SheetCell, type SheetRow, stemOf, type Workbook } from './workbook.ts';

/** In a tie the earlier wins, since commas and bars also turn up within cells. */
const DELIMITERS = ['\t', ';', ',', '|'];
const DELIMITER_NAMES = [messages.tabs, messages.semicolons, messages.commas, messages.bars];
const SNIFFED_CHARACTERS = 100_000;
const SNIFFED_ROWS = 200;
const EXCEL_ERROR = /^(#(VALUE!|REF!|DIV\/0!|N\/A|NAME\?|NUM!|NULL!|SPILL!|CALC!|WERT!|BEZUG!|NV|VALEUR!)|Err:\d{3})$/;

function scoreDelimiter(sample: string, delimiter: string): number {
  const { data, errors } = Papa.parse<string[]>(sample, { delimiter, newline: '\n', preview: SNIFFED_ROWS });
  const rowsByWidth = new Map<number, number>();
  const split = data.filter((row) => row.length > 1 && !/^(#(?!#)|\/\/)/.test(row[0] ?? ''));
  for (const { length } of split) rowsByWidth.set(length, (rowsByWidth.get(length) ?? 0) + 1);
  return split.length + Math.max(0, ...rowsByWidth.values()) - Math.min(errors.length, 1);
}

export function guessDelimiter(text: string): string {
  const scores = DELIMITERS.map((delimiter) => scoreDelimiter(text.slice(0, SNIFFED_CHARACTERS), delimiter));
  const best = Math.max(...scores);
  return (best > 0 && DELIMITERS[scores.indexOf(best)]) || ',';
}

/** Stops at a header that was typed with one separator over rows that were saved with another. */
function checkOneDelimiter(text: string, file: string): void {
  const lines = text.slice(0, SNIFFED_CHARACTERS).split('\n', SNIFFED_ROWS);
  const [header = '', ...rows] = lines.filter((line) => line.trim() !== '' && !/^(#|\/\/)/.test(line));
  const split = (line: string, delimiter: string) => line.replace(/"[^"]*"/g, '_').split(delimiter);
  const [inHeader, another] = DELIMITERS.filter((each) => split(header, each).length > 1);
  if (!inHeader || another) return;
  const fits = (delimiter: string) =>
    rows.filter((row) => split(row, delimiter).length === split(header, inHeader).length).length;
  // A title with a comma in it stands over a header, which has no numbers.
  const startsWithData = (delimiter: string) => split(rows[0] ?? '', delimiter).some((cell) => isNumberLike(cell));
  const inRows = DELIMITERS.find(
    (each) => fits(each) > Math.max(fits(inHeader), rows.length * 0.8) && startsWithData(each),
  );
  const nameOf = (delimiter: string) => DELIMITER_NAMES[DELIMITERS.indexOf(delimiter)] ?? delimiter;
  if (inRows)
    throw new Failure(messages.mixedDelimiters({ inHeader: nameOf(inHeader), inRows: nameOf(inRows) }), { file });
}

function readField(field: string): SheetCell {
  if (field === '') return undefined;
  if (!"'#E=".includes(field.charAt(0))) return field;
  if (field.startsWith("'") && RISKY_TEXT.test(field)) return field.slice(1);
  if (EXCEL_ERROR.test(field)) return { error: field };
  // ="007" is how exporters keep Excel from dropping zeros.
  return /^="(\d+)"$/.exec(field)?.[1] ?? field;
}

const wordsOfQuoted = (quoted: string) => String(readField(quoted.slice(1, -1).replaceAll('""', '"')));

export function readCsv(bytes: Uint8Array, file: string, chosenEncoding?: string, detectedEncoding?: string): Workbook {
  const { text: decoded, encoding } = decodeSheetText(bytes, file, chosenEncoding, detectedEncoding);
  if (decoded.includes('\0')) throw new Failure(messages.notSpreadsheet, { file });
  // Old DOS tools end a file with Ctrl+Z.
  const lines = (decoded.endsWith('\x1a') ? decoded.slice(0, -1) : decoded).replace(/\r{1,2}\n|\r/g, '\n');
  if (/^\s*<(!doctype|html|\?xml|table)/i.test(lines)) throw new Failure(messages.notSpreadsheet, { file });
  const declared = /^"?sep=([^"\n])"?\n/i.exec(lines);
  const text = lines.slice(declared?.[0].length ?? 0);
  if (!declared) checkOneDelimiter(text, file);
  const spacedTexts = new Set<string>();
  const delimiter = declared?.[1] ?? guessDelimiter(text);
  // A space between a delimiter and an opening quote would hide the quote from the parser.
  const tight = text.replace(/(?<=^|[,;\t|])( *)("[^"]*(?:""[^"]*)*")/gm, (field, _, quoted: string, at: number) => {
    if (quoted[1] === ' ' || quoted.at(-2) === ' ') spacedTexts.add(wordsOfQuoted(quoted));
    return text[at - 1] === delimiter ? quoted : field;
  });

  const name = stemOf(file);
  const guard = createSizeGuard(file);
  const rows: (SheetRow | undefined)[] = [];
  let filledRows = 0;
  Papa.parse<string[]>(tight, {
    delimiter,
    newline: '\n',
    // The fast mode splits every line before the first can be counted.
    fastMode: false,
    step({ data, errors }) {
      if (errors.length > 0) {
        const open = data.findIndex((field) => /["\n]/.test(field));
        const cell = cellName(rows.length, open < 0 ? data.length - 1 : open);
        throw new Failure(messages.badQuotes({ cell }), { file });
      }
      const row = data.map(readField);
      const isUsed = row.some(isFilled);
      guard(name, isUsed ? ++filledRows : filledRows, isUsed ? row.length : 1);
      rows.push(isUsed ? row : undefined);
    },
  });
  return { file, sheets: [{ name, rows, merges: [] }], text: { encoding, delimiter }, spacedTexts };
}
