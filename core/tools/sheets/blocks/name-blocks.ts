import type { Project } from '#core/engine/project/project.ts';
import { objectToTableName } from '#core/engine/references/names.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { type Area, heightOf, widthOf } from '../../excel/areas.ts';
import { nameFromLabel } from '../read-settings.ts';
import { findTable, measureFit, wordsForSheet } from '../reading.ts';
import { isFilled, type Sheet, type Workbook, wordsOf } from '../workbook.ts';
import type { Block } from './block.ts';
import { cutSheet, holds, overlaps } from './cut-sheet.ts';
import type { Shape } from './find-tables.ts';
import type { Hints } from './read-cells.ts';

const MOST_TITLE_WORDS = 4;
const FITTED_LINES = 100;

const sizeOf = (area: Area) => heightOf(area) * widthOf(area);

/** A few words that stand alone just above a block. */
export function findTitle(
  sheet: Sheet,
  area: Area,
  all: readonly Pick<Block, 'area'>[],
): { row: number; words: string } | undefined {
  for (const row of [area.top - 1, area.top - 2]) {
    const filled = sheet.rows[row]?.slice(area.left, area.right + 1).filter(isFilled) ?? [];
    if (filled.length === 0) continue;
    const words = wordsOf(filled[0]).replace(/\s*([(（:：]|\s[-–—]\s).*/s, '');
    const isFree = !all.some((other) => other.area.sheet === area.sheet && holds(other.area, row, area.left));
    const isTitle = filled.length === 1 && /^\p{L}/u.test(words) && words.split(/\s+/).length <= MOST_TITLE_WORDS;
    return isFree && isTitle ? { row, words } : undefined;
  }
  return undefined;
}

/** Each table's name comes out the same on every import of a workbook, so that the next one updates it. */
export function nameBlocks(project: Project, workbook: Workbook, shapes: readonly Shape[], hints: Hints): Block[] {
  const taken = new Set<string>();
  return shapes.map((shape): Block => {
    if (shape.kind === 'settings') return { ...shape, name: '' };
    const { area, isSideways, hasNoHeader } = shape;
    const sheet = workbook.sheets.find(({ name }) => name === area.sheet) as Sheet;
    const others = shapes.filter((each) => each !== shape && each.kind === 'table' && each.area.sheet === area.sheet);
    const declared =
      workbook.tables?.find(
        (table) => overlaps(table, area) && !/^(table|tabelle|tableau|表)_?\d+$/i.test(table.name),
      ) ??
      hints.areaNames.find(
        ({ area: named }) =>
          overlaps(named, area) && widthOf(named) === widthOf(area) && heightOf(named) >= heightOf(area) - 1,
      );
    const [title, ofSheet] = [findTitle(sheet, area, shapes), wordsForSheet(workbook, sheet)];
    // Words at the very top of a sheet with one table are about the sheet, whose own name is shorter.
    const isOwn = others.length > 0 || title?.row !== sheet.rows.findIndex((row) => row?.some(isFilled));
    const isMain = others.every((each) => sizeOf(each.area) < sizeOf(area));
    const corner = hasNoHeader || isMain ? '' : wordsOf(sheet.rows[area.top]?.[area.left]);
    const words = declared?.name ?? (isOwn ? title?.words : undefined) ?? `${ofSheet} ${corner}`.trim();

    const start = { ...area, bottom: Math.min(area.bottom, area.top + FITTED_LINES) };
    const fits = (table: string) => {
      const { columns } = measureFit(project, cutSheet(sheet, start, isSideways), table);
      const isBare = schemaOf(project).tables.get(table)?.columns.size === 0;
      return !schemaOf(project).tables.get(table)?.custom
        ? columns > 1
        : columns > 0 || isBare || hasNoHeader || !isWorded(sheet, area);
    };
    const stem = nameFromLabel(words) || 'imported';
    for (let turn = 1; ; turn++) {
      const name = turn === 1 ? stem : `${stem}_${turn}`;
      const known = findTable(project, turn === 1 ? words : name) ?? findTable(project, name);
      const isUsable = known === undefined ? !objectToTableName(project, name) : known !== 'settings' && fits(known);
      if (!isUsable || taken.has((known ?? name).toLowerCase())) continue;
      taken.add((known ?? name).toLowerCase());
      return { ...shape, name: known ?? name };
    }
  });
}

/** Numbers and group headings are not what the columns came to be called. */
function isWorded({ rows }: Sheet, { top, left, right }: Area): boolean {
  return Array.from(rows[top]?.slice(left, right + 1) ?? []).every((cell) => typeof cell === 'string');
}
