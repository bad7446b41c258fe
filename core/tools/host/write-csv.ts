import Papa from 'papaparse';

type Rows = readonly (readonly unknown[])[];

/** What a spreadsheet would run. An apostrophe before it keeps it text, and so needs one more itself. */
export const RISKY_TEXT = /^'*[=+\-@\t\r\n]/;

/** Fields as they are, quoted where they must be or where `quotes` asks. The last line has no end. */
export function joinFields(rows: Rows, delimiter: string, quotes?: (field: unknown) => boolean): string {
  return Papa.unparse(rows as unknown[][], { delimiter, newline: '\r\n', quotes });
}

/** A file in which text stays text, with the byte order mark that Excel needs to know it for UTF-8. */
export function writeCsv(rows: Rows, delimiter = ','): string {
  const fields = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' && RISKY_TEXT.test(cell) ? `'${cell}` : (cell ?? ''))),
  );
  return `\uFEFF${joinFields(fields, delimiter, (field) => typeof field === 'string' && /[,;\t|]/.test(field))}\r\n`;
}
