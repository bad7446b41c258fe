import { foldWidth } from '#core/base/text/parse-number.ts';
import { isNumberLike } from '#core/engine/typing/sheet-numbers.ts';
import { numberCell, type Sheet, type SheetCell, wordsOf } from './workbook.ts';

const CODE_HEADING =
  /\b(ids?|[ug]?uid|hash|seed|code|sku|serial|phone|zip|version|ver|chapter|resolution|model|hex|colou?r)$|(编号|编码|代码|版本号?|型号|章节|分辨率)$/;
const TIME_HEADING = /time|duration|cooldown|\bcd\b|wait|delay|period|interval|时|冷却|周期|间隔/;
/** Spares most cells a closer look. What is not ASCII may fold into digits. */
const MAY_BE_CODE = /^\s*[0+]\d|\d{16}|[^ -~]/;
export const LONG_DIGITS = /^[+-]?\d{16,}$/;
/** Costs climb through many lengths on their way to sixteen digits, and IDs do not. */
const LEAST_LENGTHS_OF_A_CLIMB = 5;

/** Whether numbers of sixteen digits or more are IDs, of which every digit counts, and not large amounts. */
function areLongIds(long: readonly string[], values: readonly SheetCell[], isNamedCode: boolean): boolean {
  if (long.length < values.length && !long.some((digits) => /[1-9]/.test(digits.replace(/^\D/, '').slice(15))))
    return false;
  if (isNamedCode) return true;
  const numbers = values.filter((cell) => isNumberLike(cell)).map(wordsOf);
  if (numbers.some((words) => /[.,a-z]/i.test(words))) return false;
  if (new Set(numbers.map(({ length }) => length)).size >= LEAST_LENGTHS_OF_A_CLIMB) return false;
  return long.length === values.length || long.some((digits) => String(Number(digits)) !== digits);
}

const spaceWords = (heading: string) => heading.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase();

export const isCodeHeading = (heading: string) => CODE_HEADING.test(spaceWords(heading));

/** The sheet with the long numbers of these columns as they were written, or the same sheet if it has none there. */
export function withLongIds(sheet: Sheet, columns: readonly number[]): Sheet {
  const { longDigits, isSideways } = sheet;
  if (!longDigits?.size) return sheet;
  const rows = sheet.rows.map((cells, row) =>
    columns.reduce((edited, column) => {
      const digits = longDigits.get(isSideways ? numberCell(column, row) : numberCell(row, column));
      return digits && typeof edited?.[column] === 'number' ? edited.with(column, digits) : edited;
    }, cells),
  );
  return rows.some((cells, row) => cells !== sheet.rows[row]) ? { ...sheet, rows } : sheet;
}

/** Whether a column holds codes, which would not survive as numbers: 007, a long ID, version 1.10, or 3D. */
export function holdsCodes(values: readonly SheetCell[], heading: string, isKey: boolean): boolean {
  const isNamedCode = isCodeHeading(heading);
  const texts = values.filter((value) => typeof value === 'string');
  const suspects = texts.filter((words) => MAY_BE_CODE.test(words)).map(foldWidth);
  if (suspects.some((words) => /^0\d+$/.test(words) || (isNamedCode && /^\+\d+$/.test(words)))) return true;
  const long = suspects.filter((words) => LONG_DIGITS.test(words));
  if (long.length > 0 && areLongIds(long, values, isNamedCode || isKey)) return true;
  if (isNamedCode && texts.some((words) => /^\d+(\.\d+0|\.\d+\.\d+|[a-z]|e\d+)$/i.test(words))) return true;
  if (texts.length < values.length) return false;
  if (texts.every((words) => /^\d(\.5)?[DHSY]$/.test(words)))
    return !TIME_HEADING.test(spaceWords(heading)) && new Set(texts.map((words) => words.at(-1))).size === 1;
  if (!texts.every((words) => /^\d+\.[1-9]\d?$/.test(words))) return false;
  // Measures can have both 1.1 and 1.10 too, but would hardly stop short of 1.30 in each whole number.
  const all = new Set(texts);
  return texts.every((words) => !/\.[3-9]\d$/.test(words)) && texts.some((words) => all.has(`${words}0`));
}
