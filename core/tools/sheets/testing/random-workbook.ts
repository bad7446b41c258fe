import { createDice, type Dice } from '#core/testing/histories.ts';
import { cellName, columnLetters } from '../../excel/areas.ts';
import type { SheetCell } from '../workbook.ts';
import { writeXlsx } from '../write-xlsx.ts';
import { escapeXml } from '../xml.ts';
import { editPart } from './files.ts';

/** `shared` has the attributes of a shared formula, whose later cells have no text. */
type Entry = string | number | { readonly text: string; readonly shared?: string };
/** A formula for a row of the sheet, counting from 1. */
type Filled = (row: number) => string;

export const CONSTANTS = ['growth', 'base', 'cap'] as const;
export const MAIN_SHEET = 'Level Up';
const NAMES = `<definedNames><definedName name="Growth">Knobs!$B$1</definedName>
<definedName name="TierTable">Tiers!$A$2:$C$5</definedName></definedNames>`;
const TIERS = ['wood', 'iron', 'gold', 'opal'];
const HEADINGS = ['alpha', 'beta', 'gamma', 'delta', 'kappa', 'omega'];
/** The main sheet starts with a name, a tier and a count. */
const FIRST_NUMBERS = 2;

/** Makes formulas that read only what stands left of `column`, and that cannot fail for any positive constants. */
function createInventor(dice: Dice, column: number, lastRow: number): (depth: number) => Filled {
  const pick = <T>(...choices: T[]) => choices[dice(choices.length)] as T;
  const inventLeaf = (): Filled => {
    const left = columnLetters(FIRST_NUMBERS + dice(column - FIRST_NUMBERS));
    const [whole, number, fixedRow] = [`$${left}$2:$${left}$${lastRow}`, 1 + dice(40) / 4, 2 + dice(lastRow - 1)];
    const [constant, measure] = [
      pick('Growth', 'Knobs!$B$1', 'Knobs!$B$2', 'Knobs!B$3'),
      pick('SUM', 'MAX', 'MIN', 'AVERAGE'),
    ];
    return pick<Filled>(
      (row) => `${left}${row}`,
      (row) => `$${left}${row}*${constant}`,
      () => constant,
      () => `${number}`,
      () => `$${left}$${fixedRow}`,
      () => `${constant}^(ROW()-2)`,
      () => `${measure}(${whole})`,
      () => `SUM(${left}:${left})`,
      (row) => `${measure}($${left}$2:${left}${row})`,
      (row) => `SUM(${left}${row}:$${left}$${lastRow})`,
      (row) => `SUM($C${row}:${left}${row})`,
      (row) => `VLOOKUP($B${row},TierTable,3,FALSE)`,
      (row) => `VLOOKUP(ABS(${left}${row}),Tiers!$B$2:$C$5,2)`,
      (row) => `INDEX(Tiers!$C$2:$C$5,MATCH($B${row},Tiers!$A$2:$A$5,0))`,
      (row) => `INDEX(Tiers!$C$2:$C$5,MATCH($C${row}*${constant},Tiers!$B$2:$B$5,1))`,
      (row) => `IFERROR(VLOOKUP($A${row},Tiers!$A:$C,3,0),${constant})`,
      (row) => `SUMIF($B$2:$B$${lastRow},$B${row},${whole})`,
      () => `COUNTIF($C$2:$C$${lastRow},">"&${constant})`,
      () => `SUMPRODUCT($C$2:$C$${lastRow},${whole})`,
      (row) => `IF($B${row}="gold",${constant},${number})`,
    );
  };
  const invent = (depth: number): Filled => {
    if (depth === 0) return inventLeaf();
    const [a, b, op, digits] = [invent(depth - 1), invent(dice(depth)), pick('+', '-', '*'), dice(3)];
    const [rounding, extreme] = [pick('ROUND', 'ROUNDUP', 'ROUNDDOWN'), pick('MIN', 'MAX')];
    return pick<Filled>(
      (row) => `${a(row)}${op}${b(row)}`,
      (row) => `(${a(row)})*(${b(row)})%`,
      (row) => `(${a(row)})/(1+ABS(${b(row)}))`,
      // Dividing by pi keeps a number off the very edge, where the last bit of a sum would decide.
      (row) => `${rounding}((${a(row)})/PI(),${digits})`,
      (row) => `${extreme}(${a(row)},${b(row)})`,
      (row) => `IF(AND($C${row}>Knobs!$B$3,$C${row}<>7),${a(row)},-(${b(row)}))`,
      (row) => `SQRT(ABS(${a(row)}))+MOD($C${row},3)`,
      (row) => `CHOOSE(1+MOD($C${row},2),${a(row)},${b(row)})`,
    );
  };
  return invent;
}

function inventColumn(dice: Dice, column: number, lastRow: number): Entry[] {
  const invent = createInventor(dice, column, lastRow);
  const [own, body, isChained, isShared] = [columnLetters(column), invent(dice(3)), dice(3) === 0, dice(2) === 0];
  const fill: Filled = isChained ? (row) => `${own}${row - 1}*Growth+${body(row)}` : body;
  const [first, exception] = [isChained ? 3 : 2, 4 + dice(2 * lastRow)];
  return Array.from({ length: lastRow - 1 }, (_, at): Entry => {
    const row = at + 2;
    if (row < first || row === exception) return dice(2) === 0 ? 1 + dice(90) : { text: invent(1)(row) };
    if (!isShared) return { text: fill(row) };
    const shared = `t="shared" si="${column}"`;
    return row === first
      ? { text: fill(row), shared: `${shared} ref="${own}${first}:${own}${lastRow}"` }
      : { text: '', shared };
  });
}

/** The sheets of a balance workbook. One seed always gives the same formulas. */
export function inventSheets(seed: number, constants: readonly number[]): Record<string, Entry[][]> {
  const dice = createDice(seed);
  const count = 5 + dice(10);
  const columns = HEADINGS.map((_, at) => inventColumn(dice, FIRST_NUMBERS + 1 + at, count + 1));
  const levels = Array.from({ length: count }, (_, at) => [
    ...[`lv${at + 1}`, TIERS[dice(TIERS.length)] ?? '', 1 + dice(12)],
    ...columns.map((entries) => entries[at] ?? 0),
  ]);
  return {
    [MAIN_SHEET]: [['name', 'tier', 'count', ...HEADINGS], ...levels],
    Tiers: [
      ['name', 'from', 'bonus'],
      ...TIERS.map((name, at) => [name, at * at * 7.0137, { text: `Knobs!$B$2*${at + 1}+B${at + 2}` }]),
    ],
    Knobs: [
      ...CONSTANTS.map((name, at) => [name, constants[at] ?? 0]),
      ['reach', { text: `MAX('${MAIN_SHEET}'!D2:D${count + 1})*B1` }],
    ],
  };
}

/** With no `findSaved`, the formulas have no values, and whoever opens the file has to work them out. */
export function writeSheets(
  sheets: Record<string, Entry[][]>,
  findSaved?: (sheet: string, row: number, column: number) => SheetCell,
): Uint8Array {
  const write = (sheet: string, entry: Entry, row: number, column: number) => {
    const opening = `<c r="${cellName(row, column)}"`;
    if (typeof entry === 'string') return `${opening} t="inlineStr"><is><t>${entry}</t></is></c>`;
    if (typeof entry === 'number') return `${opening}><v>${entry}</v></c>`;
    const saved = findSaved ? `<v>${findSaved(sheet, row, column)}</v>` : '';
    return `${opening}><f ${entry.shared ?? ''}>${escapeXml(entry.text)}</f>${saved}</c>`;
  };
  const empty = writeXlsx(Object.keys(sheets).map((name) => ({ name, rows: [['']], columns: [{}] })));
  return Object.entries(sheets).reduce(
    (bytes, [sheet, rows], at) => {
      const data = rows.map(
        (entries, row) =>
          `<row r="${row + 1}">${entries.map((entry, column) => write(sheet, entry, row, column)).join('')}</row>`,
      );
      const fill = (xml: string) =>
        `${xml.slice(0, xml.indexOf('<dimension'))}<sheetData>${data.join('')}</sheetData></worksheet>`;
      return editPart(bytes, `xl/worksheets/sheet${at + 1}.xml`, fill);
    },
    editPart(empty, 'xl/workbook.xml', (xml) => xml.split('</sheets>').join(`</sheets>${NAMES}`)),
  );
}
