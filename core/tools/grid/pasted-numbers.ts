import { type DecimalMark, findDecimalMarks, readNumber } from '#core/engine/typing/sheet-numbers.ts';
import type { Block, BlockCell } from './clipboard.ts';
import type { SheetColumn } from './sheet.ts';

/** Only such text can tell that the decimal mark is a comma. */
const MAY_HAVE_DECIMAL_COMMA = /[,，]|\..*\./;

const holdsNumber = ({ type }: SheetColumn) => type === 'number' || type === 'integer';

/** For each column of a block, what its own numbers tell or, failing that, what the other columns' do. */
function findMarks(block: Block, columns: readonly SheetColumn[]): DecimalMark[] {
  const texts = columns.map((column, at) => (holdsNumber(column) ? block.map((line) => line[at]?.text ?? '') : []));
  if (!texts.some((column) => column.some((text) => MAY_HAVE_DECIMAL_COMMA.test(text)))) return [];
  const marks = texts.map((column, at) => findDecimalMarks(column, columns[at]?.unit));
  const ofBlock = new Set(marks.flatMap((each) => [...each]));
  return marks.map((own) => {
    const told = own.size > 0 ? own : ofBlock;
    return told.has(',') && !told.has('.') ? ',' : '.';
  });
}

/**
 * A spreadsheet copies numbers as it shows them: $1,200.50, (19), or 1.200,5. Gives the function that rewrites the
 * block's cell in column `at` as a plain number, if it lands in a column of numbers.
 */
export function createNumberCleaner(block: Block, columns: readonly SheetColumn[]) {
  const marks = findMarks(block, columns);
  return (cell: BlockCell, at: number, column: SheetColumn): BlockCell => {
    if (cell.origin || !holdsNumber(column) || cell.text.startsWith("'")) return cell;
    const number = readNumber(cell.text, marks[at] ?? '.', column.unit);
    return number === undefined ? cell : { ...cell, text: String(number) };
  };
}
