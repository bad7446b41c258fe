import type { ExcelFormula } from '../excel/source-book.ts';
import { zipTexts } from '../host/zip.ts';
import type { Shown } from './shown.ts';
import { cellName, columnLetters, numberCell } from './workbook.ts';
import { escapeXml } from './xml.ts';

export interface OutColumn {
  /** Shown when the header cell is selected. */
  readonly help?: string;
  readonly choices?: readonly string[];
  /** What is typed there stays text, zeros and all. */
  readonly isText?: boolean;
}

export interface OutSheet {
  readonly name: string;
  /** The first is the header, unless the sheet is hidden. */
  readonly rows: readonly (readonly Shown[])[];
  readonly columns: readonly OutColumn[];
  readonly isHidden?: boolean;
  /** `rows` has what they come to. */
  readonly formulas?: readonly ExcelFormula[];
  isWorkedOut?(row: number, column: number): boolean;
}

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const CONTENT_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
/** The most that Excel takes in a prompt or a typed list of choices. */
const MAX_PROMPT_CHARACTERS = 255;
const WIDTH = { least: 9, most: 60, sampledRows: 200 };

/** By place in `cellXfs`. A worked-out cell has the next style after its plain one. */
const STYLE = { general: 0, text: 2, header: 4 };
const font = (look: string, colour: string) =>
  `<font>${look}<sz val="11"/><color rgb="FF${colour}"/><name val="Calibri"/></font>`;
const format = (numberFormat: number, fontId: number, fillId = 0) =>
  `<xf numFmtId="${numberFormat}" fontId="${fontId}" fillId="${fillId}" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1" applyFill="1"/>`;
const STYLES = `<styleSheet ${MAIN}>
<fonts count="3">${font('', '000000')}${font('<i/>', '586170')}${font('<b/>', 'FFFFFF')}</fonts>
<fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FF2563C9"/></patternFill></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="5">${format(0, 0)}${format(0, 1)}${format(49, 0)}${format(49, 1)}${format(49, 2, 2)}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`;

function writeCell(
  sheet: OutSheet,
  value: Shown,
  row: number,
  column: number,
  share: (text: string) => number,
): string {
  if (value === null) return '';
  const plain = typeof value === 'string' ? STYLE.text : STYLE.general;
  const style = row === 0 ? STYLE.header : plain + Number(sheet.isWorkedOut?.(row - 1, column) ?? false);
  const opening = `<c r="${cellName(row, column)}" s="${style}"`;
  if (typeof value === 'string') return `${opening} t="s"><v>${share(value)}</v></c>`;
  return `${opening}${typeof value === 'boolean' ? ' t="b"' : ''}><v>${Number(value)}</v></c>`;
}

/** Never in the style for text, in which Excel would stop working a formula out once it had been edited. */
function writeFormula({ row, column, text }: ExcelFormula, value: Shown): string {
  const isText = value === null || typeof value === 'string';
  const type = isText ? ' t="str"' : typeof value === 'boolean' ? ' t="b"' : '';
  const saved = isText ? escapeXml(String(value ?? '')) : Number(value);
  return `<c r="${cellName(row, column)}" s="${STYLE.general + 1}"${type}><f>${escapeXml(text)}</f><v>${saved}</v></c>`;
}

function writeColumn({ rows }: OutSheet, { isText }: OutColumn, at: number): string {
  const widths = rows.slice(0, WIDTH.sampledRows).map((row, index) => {
    const written = String(row[at] ?? '').replace(/[\u2e80-\uffef]/g, '..');
    // Excel shows eleven digits at most, and the header needs room for its filter button.
    return (typeof row[at] === 'number' ? Math.min(written.length, 11) : written.length) + (index === 0 ? 5 : 2);
  });
  const width = Math.min(WIDTH.most, Math.max(WIDTH.least, ...widths));
  return `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1" style="${isText ? STYLE.text : STYLE.general}"/>`;
}

function writeValidations({ help, choices = [] }: OutColumn, at: number): string[] {
  const letters = columnLetters(at);
  const list = choices.join(',');
  const canList = list !== '' && list.length <= MAX_PROMPT_CHARACTERS && !/[,"]/.test(choices.join(''));
  return [
    help
      ? `<dataValidation showInputMessage="1" prompt="${escapeXml(help.slice(0, MAX_PROMPT_CHARACTERS))}" sqref="${letters}1"/>`
      : '',
    canList
      ? `<dataValidation type="list" allowBlank="1" sqref="${letters}2:${letters}1048576"><formula1>"${escapeXml(list)}"</formula1></dataValidation>`
      : '',
  ].filter(Boolean);
}

function writeSheet(sheet: OutSheet, share: (text: string) => number): string {
  const formulas = new Map(sheet.formulas?.map((formula) => [numberCell(formula.row, formula.column), formula]));
  const write = (value: Shown, row: number, column: number) => {
    const formula = formulas.get(numberCell(row, column));
    return formula ? writeFormula(formula, value) : writeCell(sheet, value, row, column, share);
  };
  const rows = sheet.rows.map(
    (row, at) => `<row r="${at + 1}">${row.map((value, column) => write(value, at, column)).join('')}</row>`,
  );
  const data = `<sheetData>${rows.join('')}</sheetData>`;
  if (sheet.isHidden) return `<worksheet ${MAIN}>${data}</worksheet>`;
  const range = `A1:${cellName(sheet.rows.length - 1, sheet.columns.length - 1)}`;
  const validations = sheet.columns.flatMap(writeValidations);
  return `<worksheet ${MAIN}><dimension ref="${range}"/><sheetViews><sheetView workbookViewId="0">
<pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/></sheetView></sheetViews>
<cols>${sheet.columns.map((column, at) => writeColumn(sheet, column, at)).join('')}</cols>${data}<autoFilter ref="${range}"/>
${validations.length > 0 ? `<dataValidations count="${validations.length}">${validations.join('')}</dataValidations>` : ''}</worksheet>`;
}

function writeLinks(links: readonly (readonly [kind: string, target: string])[]): string {
  const items = links.map(
    ([kind, target], at) => `<Relationship Id="rId${at + 1}" Type="${RELATIONSHIPS}/${kind}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${items.join('')}</Relationships>`;
}

/** Text is only ever written as a string, whatever it starts with. A formula is what `formulas` lists. */
export function writeXlsx(sheets: readonly OutSheet[]): Uint8Array {
  const strings = new Map<string, number>();
  const share = (text: string) => strings.get(text) ?? strings.set(text, strings.size).size - 1;
  const parts = sheets.map((sheet, at) => ({
    kind: 'worksheet',
    path: `worksheets/sheet${at + 1}.xml`,
    xml: writeSheet(sheet, share),
  }));
  const items = [...strings.keys()].map((text) => `<si><t xml:space="preserve">${escapeXml(text)}</t></si>`);
  parts.push(
    { kind: 'styles', path: 'styles.xml', xml: STYLES },
    { kind: 'sharedStrings', path: 'sharedStrings.xml', xml: `<sst ${MAIN}>${items.join('')}</sst>` },
  );
  const listed = sheets.map(
    ({ name, isHidden }, at) =>
      `<sheet name="${escapeXml(name)}" sheetId="${at + 1}"${isHidden ? ' state="veryHidden"' : ''} r:id="rId${at + 1}"/>`,
  );
  const types = [{ kind: 'sheet.main', path: 'workbook.xml' }, ...parts].map(
    ({ kind, path }) => `<Override PartName="/xl/${path}" ContentType="${CONTENT_TYPE}.${kind}+xml"/>`,
  );
  const files: (readonly [string, string])[] = [
    [
      '[Content_Types].xml',
      `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="xml" ContentType="application/xml"/>
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${types.join('')}</Types>`,
    ],
    ['_rels/.rels', writeLinks([['officeDocument', 'xl/workbook.xml']])],
    [
      'xl/workbook.xml',
      `<workbook ${MAIN} xmlns:r="${RELATIONSHIPS}"><bookViews><workbookView/></bookViews><sheets>${listed.join('')}</sheets></workbook>`,
    ],
    ['xl/_rels/workbook.xml.rels', writeLinks(parts.map(({ kind, path }) => [kind, path]))],
    ...parts.map(({ path, xml }) => [`xl/${path}`, xml] as const),
  ];
  return zipTexts(
    files.map(([path, xml]) => [path, `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${xml}`]),
  );
}
