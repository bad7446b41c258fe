import type { XmlElement } from '@rgrove/parse-xml';
import { parseArea, type Spot } from '../excel/areas.ts';
import type { DefinedName, ExcelFormula, ExcelTable } from '../excel/source-book.ts';
import { childOf, childrenOf, unescapeXml } from './xml.ts';

/** Gathers a sheet's formulas as its cells are read. Only the first cell of a shared formula has the text. */
export class FormulaGatherer {
  readonly formulas: ExcelFormula[] = [];
  private readonly shared = new Map<string, ExcelFormula>();
  private spills: (ExcelFormula & { bottom: number; right: number })[] = [];

  add(element: XmlElement | undefined, sheet: string, row: number, column: number): void {
    if (!element && this.spills.length === 0) return;
    const spot = { sheet, row, column };
    const formula = element?.text ? this.readOwn(element, spot) : this.readBorrowed(element, spot);
    // LibreOffice saves a plain TRUE or FALSE as a formula.
    if (formula && !/^(TRUE|FALSE)\(\)$/.test(formula.text)) this.formulas.push(formula);
  }

  private readOwn({ text, attributes: { t: type, si, ref } }: XmlElement, spot: Spot): ExcelFormula {
    const formula = { ...spot, text: unescapeXml(text) };
    if (type === 'shared' && si !== undefined) this.shared.set(si, formula);
    if (type !== 'array') return formula;
    const { bottom = spot.row, right = spot.column } = parseArea(ref ?? '') ?? {};
    if (bottom > spot.row || right > spot.column) this.spills.push({ ...formula, bottom, right });
    return { ...formula, isArray: true };
  }

  private readBorrowed(element: XmlElement | undefined, spot: Spot): ExcelFormula | undefined {
    const { t: type, si = '' } = element?.attributes ?? {};
    // Excel's what-if tables have no text, and show as TABLE().
    if (type === 'dataTable') return { ...spot, text: 'TABLE()' };
    const first = type === 'shared' ? this.shared.get(si) : undefined;
    if (first) return { ...spot, text: first.text, origin: first };
    // The further cells of an array formula hold only values.
    if (this.spills.some(({ bottom }) => bottom < spot.row))
      this.spills = this.spills.filter(({ bottom }) => bottom >= spot.row);
    const spill = this.spills.find(({ column, right }) => column <= spot.column && spot.column <= right);
    return spill && { ...spot, text: spill.text, isArray: true };
  }
}

/** Without Excel's own, such as the print area. */
export function readDefinedNames(book: XmlElement | undefined, sheets: readonly string[]): DefinedName[] {
  return childrenOf(childOf(book, 'definedNames'), 'definedName').flatMap(({ text, attributes }) => {
    const { name = '', localSheetId } = attributes;
    return name.startsWith('_xl') ? [] : { name, text, sheet: localSheetId && sheets[Number(localSheetId)] };
  });
}

export function readExcelTable(root: XmlElement | undefined, sheet: string): ExcelTable | undefined {
  const { ref = '', name = '', displayName = name, headerRowCount = '1', totalsRowCount } = root?.attributes ?? {};
  const area = parseArea(ref);
  const columns = childrenOf(childOf(root, 'tableColumns'), 'tableColumn');
  return (
    area && {
      ...{ ...area, sheet, name: displayName, hasHeader: headerRowCount !== '0' },
      top: area.top + Number(headerRowCount !== '0'),
      bottom: area.bottom - Number(totalsRowCount === '1'),
      headings: columns.map(({ attributes }) => unescapeXml(attributes.name ?? '')),
    }
  );
}
