import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { type Project, rowsOf } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { exportSheets } from '../export-sheets.ts';
import { type ImportOptions, planImport } from '../plan-import.ts';
import { detectSheetEncoding, readWorkbook } from '../read-workbook.ts';
import { cellName, type SheetCell, type Workbook } from '../workbook.ts';

/** A string that starts with `<c` is a cell's own XML. */
type Grid = readonly (readonly (string | number | null)[])[];

const STYLES = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0000"/><numFmt numFmtId="165" formatCode="0.0&quot; days&quot;"/></numFmts>
<cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="46"/><xf numFmtId="14"/><xf numFmtId="165"/></cellXfs></styleSheet>`;

/** A workbook written apart from the product's writer. Styles 1 to 4 are 0000, a time, a date and 0.0" days". */
export function buildXlsx(sheets: Record<string, Grid>, merges: readonly string[] = []): Uint8Array {
  const writeCell = (value: string | number | null, name: string) => {
    if (typeof value !== 'string') return value === null ? '' : `<c r="${name}"><v>${value}</v></c>`;
    return value.startsWith('<c')
      ? `<c r="${name}"${value.slice(2)}`
      : `<c r="${name}" t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const writeRow = (row: Grid[number], at: number) =>
    `<row r="${at + 1}">${row.map((value, column) => writeCell(value, cellName(at, column))).join('')}</row>`;
  const merged = `<mergeCells>${merges.map((ref) => `<mergeCell ref="${ref}"/>`).join('')}</mergeCells>`;
  const names = Object.keys(sheets);
  const links = names.map((_, at) => `<Relationship Id="s${at}" Type="x/worksheet" Target="/xl/s${at}.xml"/>`);
  const files = [
    [
      'xl/workbook.xml',
      `<workbook><sheets>${names.map((name, at) => `<sheet name="${name}" r:id="s${at}"/>`).join('')}</sheets></workbook>`,
    ],
    [
      'xl/_rels/workbook.xml.rels',
      `<Relationships>${links.join('')}<Relationship Id="y" Type="x/styles" Target="styles.xml"/></Relationships>`,
    ],
    ['xl/styles.xml', STYLES],
    ...Object.values(sheets).map((rows, at) => [
      `xl/s${at}.xml`,
      `<worksheet><sheetData>${rows.map(writeRow).join('')}</sheetData>${merged}</worksheet>`,
    ]),
  ];
  return zipSync(Object.fromEntries(files.map(([path, xml = '']) => [path, strToU8(xml)])));
}

/** The same archive, with one part's text changed. */
export function editPart(bytes: Uint8Array, path: string, change: (xml: string) => string): Uint8Array {
  const parts = unzipSync(bytes);
  return zipSync({ ...parts, [path]: strToU8(change(strFromU8(parts[path] as Uint8Array))) });
}

export function importFile(project: Project, content: string | Uint8Array, options: ImportOptions = {}) {
  const bytes = typeof content === 'string' ? strToU8(content) : content;
  return planImport(project, readWorkbook(bytes, 'goods.csv'), options);
}

export function importRows(project: Project, content: string | Uint8Array, options: ImportOptions = {}) {
  return rowsOf(importFile(project, content, { table: 'goods', ...options }).project, options.table ?? 'goods');
}

/** Like `importRows`, for a file in any encoding. */
export async function importSavedRows(project: Project, content: string | Uint8Array) {
  const bytes = typeof content === 'string' ? strToU8(content) : content;
  const workbook = readWorkbook(bytes, 'goods.csv', undefined, await detectSheetEncoding(bytes));
  return rowsOf(planImport(project, workbook, { table: 'goods' }).project, 'goods');
}

export function exportWorkbook(project: Project, table?: string): Workbook {
  return readWorkbook(exportSheets(new Resolver(project), { format: 'xlsx', table, language: 'en' }).bytes, 'out.xlsx');
}

/** As a colleague would, in the row with this key and under this heading. */
export function typeInto(workbook: Workbook, sheet: string, key: string, heading: string, value: SheetCell): void {
  const rows = workbook.sheets.find(({ name }) => name === sheet)?.rows ?? [];
  (rows.find((row) => row?.[0] === key) as SheetCell[])[rows[0]?.indexOf(heading) ?? -1] = value;
}
