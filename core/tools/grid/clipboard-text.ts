import Papa from 'papaparse';
import { joinFields } from '../host/write-csv.ts';

const FORMAT = { delimiter: '\t', newline: '\n' } as const;
const FIELD = /("[^"]*(?:""[^"]*)*")(?=[\t\n]|$)|[^\t\n]+/g;

/** Excel quotes a cell only if it holds a tab or a line break, so one may start with a quote that is just a quote. */
function quoteStrayQuotes(text: string): string {
  return text.replace(FIELD, (field, quoted?: string) =>
    quoted === undefined && field.startsWith('"') ? `"${field.replaceAll('"', '""')}"` : field,
  );
}

/** Reads the tab-separated text that spreadsheets put on the clipboard, into lines of equal length. */
export function parseBlock(clipboard: string): string[][] {
  const text = clipboard
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/\n$/, '');
  const lines = text === '' ? [['']] : Papa.parse<string[]>(quoteStrayQuotes(text), FORMAT).data;
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 0);
  return lines.map((line) => line.concat(Array<string>(width - line.length).fill('')));
}

export function formatBlock(lines: readonly (readonly string[])[]): string {
  const text = joinFields(lines, FORMAT.delimiter);
  // A last line that is blank would otherwise pass for the end of the line before.
  return text === '' || text.endsWith('\n') ? `${text}\r\n` : text;
}
