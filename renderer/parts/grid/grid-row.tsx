// biome-ignore-all lint/a11y: rows are placed one by one, which a table element does not allow, and one field takes all keys

import { memo, type ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import type { Language } from '#core/base/text/text.ts';
import type { Problem } from '#core/engine/checks/problem.ts';
import { addressOf, formatAddress } from '#core/engine/project/address.ts';
import { isFormula, type Row } from '#core/engine/project/project.ts';
import { overridesColumn } from '#core/engine/resolve/cell.ts';
import { listPaths } from '#core/tools/assets/checks.ts';
import { displayCell, isNumeric, plainValueOf } from '#core/tools/grid/display.ts';
import type { Area } from '#core/tools/grid/selection.ts';
import { cellAt, columnAt, isWritable, locateCell, type Point, rowAt } from '#core/tools/grid/sheet.ts';
import { findCovered } from '#core/tools/variants/view.ts';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';
import { Thumbnail } from '../assets/thumbnail.tsx';
import { useProblems, useProblemsWithin } from '../problems/store.ts';
import { hasRealFormula, type Notes } from './cell-facts.ts';
import type { PlacedColumn } from './geometry.ts';
import type { GridSheet } from './grid-model.ts';
import { messages } from './messages.ts';

const MOST_THUMBNAILS = 5;

function listEdges({ top, left, bottom, right }: Area, row: number, column: number): string {
  return `${row === top ? ' top' : ''}${row === bottom ? ' bottom' : ''}${column === left ? ' left' : ''}${column === right ? ' right' : ''}`;
}

/**
 * The classes that the selection gives each cell of a row, parted by commas. Being a string, it lets the rows that a
 * move does not touch go undrawn.
 */
export function describeMarks(row: number, width: number, active: Point, areas: Area[], outline?: Area): string {
  const crosses = (area: Area | undefined): area is Area => !!area && row >= area.top && row <= area.bottom;
  if (!areas.some(crosses) && !crosses(outline)) return '';
  return Array.from({ length: width }, (_, column) => {
    const holds = (area: Area | undefined): area is Area =>
      crosses(area) && column >= area.left && column <= area.right;
    const area = areas.findLast(holds);
    const hasHandle = areas.length === 1 && row === area?.bottom && column === area.right;
    const state = `${area ? ' selected' : ''}${row === active.row && column === active.column ? ' active' : ''}${hasHandle ? ' has-handle' : ''}`;
    if (holds(outline)) return `${state} outlined${listEdges(outline, row, column)}`;
    return area ? state + listEdges(area, row, column) : '';
  }).join();
}

interface RowProps {
  row: number;
  top: number;
  sheet: GridSheet;
  columns: readonly PlacedColumn[];
  notes: Notes;
  marks: string;
  /** Its columns' formulas are still being worked out. */
  isWaiting: boolean;
  isFound: ((point: Point) => boolean) | undefined;
}

interface Content {
  readonly classes: string;
  readonly shown: ReactNode;
}

function drawContent(
  { sheet, row, notes, isFound, isWaiting }: RowProps,
  stored: Row,
  { column, at }: PlacedColumn,
  problems: readonly Problem[],
  language: Language,
): Content {
  if (column.render) return { classes: ' drawn', shown: column.render(stored) };
  if (isWaiting && hasRealFormula(column)) return { classes: ' inherited number', shown: '…' };
  const point = { row, column: at };
  const cell = cellAt(sheet, point);
  const value = plainValueOf(cell);
  const address = formatAddress(locateCell(sheet, stored, column));
  const severity =
    cell.fault && !cell.fault.cause ? 'error' : problems.find((each) => each.address === address)?.severity;
  const classes = [
    typeof value === 'number' && 'number',
    isFormula(value) && 'code',
    column.name === 'key' && 'key',
    cell.source === 'formula' ? 'formula' : cell.source !== 'value' && 'inherited',
    !isWritable(column) && 'read-only',
    !column.derived && overridesColumn(cell, column) && hasRealFormula(column) && 'override',
    findCovered(sheet.resolver.project, address) && 'varied',
    severity,
    cell.fault?.cause && 'blocked',
    notes.has(address) && 'noted',
    isFound?.(point) && 'found',
  ];
  const remark = column.remarkOn?.(sheet.resolver, stored);
  const paths = column.isFile ? [...new Set(listPaths(value))].slice(0, MOST_THUMBNAILS) : [];
  if (remark || paths.length > 0)
    return {
      classes: ` ${classes.filter(Boolean).join(' ')}`,
      shown: (
        <>
          {remark && <span className={remark.isWarning ? 'grid-tag warning-text' : 'grid-tag'}>{t(remark.tag)}</span>}
          {paths.map((path) => (
            <Thumbnail key={path} path={path} />
          ))}
          {displayCell(column, cell, language)}
        </>
      ),
    };
  const isTick = column.type === 'boolean' && typeof value === 'boolean';
  return {
    classes: ` ${classes.filter(Boolean).join(' ')}`,
    shown: isTick ? (
      <span
        className="grid-tick"
        data-part="tick"
        role="checkbox"
        aria-checked={value}
        aria-label={column.label[language]}
      />
    ) : (
      displayCell(columnAt(sheet, point) ?? column, cell, language)
    ),
  };
}

interface CellProps extends Content {
  readonly placed: PlacedColumn;
  readonly mark: string;
  readonly hasRow: boolean;
}

/** Any edit may change any formula, so every row looks at its cells again. Only those that differ are drawn. */
const GridCell = memo(function GridCell({ placed, classes, shown, mark, hasRow }: CellProps) {
  const { column, at, left, width } = placed;
  const hasList = mark.includes('active') && (column.target || column.choices || column.isFile) && isWritable(column);
  return (
    <div
      role="gridcell"
      className={`grid-cell${classes}${mark}`}
      style={{ left, width }}
      aria-colindex={at + 2}
      aria-selected={mark.includes('selected')}
      aria-invalid={classes.includes(' error') || undefined}
      data-column={column.name}
    >
      {shown}
      {hasList && <span className="grid-open" data-part="open" />}
      {mark.includes('has-handle') && hasRow && <span className="grid-handle" data-part="handle" />}
    </div>
  );
});

export const GridRow = memo(function GridRow(props: RowProps) {
  const { row, top, sheet, columns, notes, marks } = props;
  const stored = rowAt(sheet, row);
  const address = stored ? addressOf(sheet.table, stored.key) : '';
  const own = useProblemsWithin(address);
  const links = stored
    ? sheet.columns.filter(({ link }) => link).map((each) => formatAddress(locateCell(sheet, stored, each)))
    : [];
  const linked = useProblems(useShallow(({ within }) => links.flatMap((each) => within.get(each) ?? [])));
  const problems = [...own, ...linked];
  const language = getLanguage();
  const marksByColumn = marks.split(',');

  const drawCell = (placed: PlacedColumn) => {
    const { column, at } = placed;
    const { classes, shown } = stored
      ? drawContent(props, stored, placed, problems, language)
      : { classes: isNumeric(column) ? ' number' : '', shown: at === 0 && t(messages.newRow) };
    const mark = marksByColumn[at] ?? '';
    return <GridCell key={column.name} placed={placed} classes={classes} shown={shown} mark={mark} hasRow={!!stored} />;
  };

  const gutterClasses = [
    marks.includes('selected') && 'selected',
    problems[0]?.severity,
    notes.has(address) && 'noted',
  ];
  return (
    <div
      role="row"
      className={stored ? 'grid-row' : 'grid-row blank'}
      style={{ transform: `translateY(${top}px)` }}
      aria-rowindex={row + 2}
      data-key={stored?.key}
    >
      <div className="grid-frozen">
        <div role="rowheader" className={`grid-gutter ${gutterClasses.filter(Boolean).join(' ')}`} aria-colindex={1}>
          {stored ? row + 1 : '+'}
        </div>
        {columns.filter(({ isFrozen }) => isFrozen).map(drawCell)}
      </div>
      {columns.filter(({ isFrozen }) => !isFrozen).map(drawCell)}
    </div>
  );
});
