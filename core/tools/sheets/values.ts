import { roundToDigits } from '#core/base/math/round.ts';
import { foldWidth } from '#core/base/text/parse-number.ts';
import type { Text } from '#core/base/text/text.ts';
import { isSameJson, type Json } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { type DecimalMark, readNumber } from '#core/engine/typing/sheet-numbers.ts';
import { type CellFormat, isFormulaText, readTypedText } from '#core/engine/typing/typed-text.ts';
import { messages } from './messages.ts';
import { isSameNumber, type Shown } from './shown.ts';
import { isBroken, type SheetCell, wordsOf } from './workbook.ts';

/** Why a cell cannot be read without a guess. */
export class Unreadable {
  readonly reason: Text;

  constructor(reason: Text) {
    this.reason = reason;
  }
}

export interface ValueContext {
  readonly resolver: Resolver;
  /** Settles 1,500 and 1.500. With none, they are unreadable. */
  markFor(written: string): DecimalMark | undefined;
  /** Spaces around text are meant, as they are in a workbook that Idlewright wrote. */
  readonly keepsSpaces: boolean;
}

export function holdsNumbers({ type }: CellFormat): boolean {
  return type === 'number' || type === 'integer' || type === 'rule';
}

function readNumberText(column: CellFormat, written: string, context: ValueContext): Json | Unreadable | undefined {
  const folded = foldWidth(written);
  if (column.unit === 'seconds' && /^\d+:\d\d$/.test(folded))
    return new Unreadable(messages.ambiguousClock({ written }));
  if (column.unit === undefined && /\d ?m$/.test(folded)) return new Unreadable(messages.ambiguousM({ written }));
  // Kept as text, the digits are all there, and the checks flag them.
  if (column.type === 'integer' && /^-?\d+$/.test(folded) && !Number.isSafeInteger(Number(folded))) return folded;
  const [withPoint, withComma] = [readNumber(written, '.', column.unit), readNumber(written, ',', column.unit)];
  if (withPoint === undefined || withComma === undefined || withPoint === withComma) return withPoint ?? withComma;
  const mark = context.markFor(folded);
  if (mark) return mark === '.' ? withPoint : withComma;
  return new Unreadable(messages.ambiguousNumber({ written, withPoint, withComma }));
}

/** 1.1 * 86400 is saved as 95040.00000000001. */
function snapToWhole(value: number): number {
  const whole = Math.round(value) + 0;
  return Math.abs(value - whole) <= Math.min(0.01, Math.max(1e-9, Math.abs(value) * 1e-14)) ? whole : value;
}

/** What to store for a cell; `undefined` clears it. What does not fit the column stays as written, to be flagged. */
export function readValue(column: CellFormat, cell: SheetCell, context: ValueContext): Json | undefined | Unreadable {
  if (isBroken(cell))
    return new Unreadable('error' in cell ? messages.errorCell({ error: cell.error }) : messages.unsavedFormula);
  const written = wordsOf(cell);
  if (column.type === 'text' && context.keepsSpaces && typeof cell === 'string') return cell;
  if (written === '') return undefined;
  // Excel shows fifteen digits, so 0.1 + 0.2 is 0.3 to its users.
  if (column.type === 'text')
    return typeof cell === 'number' && !Number.isInteger(cell) ? String(roundToDigits(cell, 15)) : written;
  if (!holdsNumbers(column) || isFormulaText(written)) {
    // Bars part a list, but not one that Idlewright wrote with commas.
    const hasBars =
      column.type === 'list' && !/^[[=]/.test(written) && !(context.keepsSpaces && written.includes(', '));
    const parted = hasBars ? written.replaceAll('|', ';') : written;
    return readTypedText(column, parted, context.resolver);
  }
  const value = typeof cell === 'number' ? cell : readNumberText(column, written, context);
  if (typeof value === 'number' && column.type === 'integer') return snapToWhole(value);
  return value ?? (column.type === 'rule' ? readTypedText(column, written) : written);
}

/** Whether a cell says letter for letter what was written to it, but for line ends and the spaces around it. */
export function isAsWritten(cell: SheetCell, shown: Shown, keepsSpaces: boolean): boolean {
  if (cell === (shown ?? undefined)) return true;
  const [now, then] = [cell, shown ?? undefined].map((each) =>
    (keepsSpaces && typeof each === 'string' ? each : wordsOf(each)).replace(/\r{1,2}\n|\r/g, '\n'),
  );
  return now === then;
}

export function isSameValue(a: Json | undefined, b: Json | undefined, isWorkedOut: boolean): boolean {
  return typeof a === 'number' && typeof b === 'number' ? isSameNumber(a, b, isWorkedOut) : isSameJson(a, b);
}
