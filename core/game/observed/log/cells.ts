import { readTimeMs } from './times.ts';

const NULL_WORDS = new Set(['', 'null', 'NULL', 'None', 'undefined', 'NaN', 'nan', '\\N', '(null)', '#N/A']);

/** Blank, as one exporter or another writes it. */
export const isNull = (value: string) => NULL_WORDS.has(value);

const isPlain = (code: number) => code > 0x22 && code < 0x7f;

/** A cell without the spaces around it, nor the quotes that such a space hid from the parser. */
export function tidy(cell: string): string {
  const trimmed = cell.trim();
  return trimmed.endsWith('"') ? trimmed.replace(/^=?"(.*)"$/, '$1') : trimmed;
}

/** One column's cell of the row in hand, as a stretch of a longer text. Making millions of strings would take most of the time. */
export class Cell {
  text = '';
  start = 0;
  end = 0;

  set(text: string, start = 0, end = text.length): void {
    const isTidy = start === end || (isPlain(text.charCodeAt(start)) && isPlain(text.charCodeAt(end - 1)));
    this.text = isTidy ? text : tidy(text.slice(start, end));
    this.start = isTidy ? start : 0;
    this.end = isTidy ? end : this.text.length;
  }

  read(): string {
    return this.text.slice(this.start, this.end);
  }

  readTimeMs(): number {
    return readTimeMs(this.text, this.start, this.end);
  }
}
