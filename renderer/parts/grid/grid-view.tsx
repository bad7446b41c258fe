// biome-ignore-all lint/a11y: rows are placed one by one, which a table element does not allow, and one field takes all keys
import { useVirtualizer } from '@tanstack/react-virtual';
import { type CSSProperties, useLayoutEffect, useMemo, useState } from 'react';
import { rowsOf } from '#core/engine/project/project.ts';
import { createMatcher, scopeOf } from '#core/tools/grid/find.ts';
import { areasOf } from '#core/tools/grid/selection.ts';
import { CommandContextMenu } from '#renderer/base/commands/menus.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import type { MenuName } from '#renderer/base/state/command.ts';
import { CellEditor } from './cell-editor.tsx';
import { indexNotes } from './cell-facts.ts';
import { useWorkedOutIndex } from './chains.ts';
import { HEADER_HEIGHT, scrollIntoView, useGeometry } from './geometry.ts';
import { GridHeader } from './grid-header.tsx';
import { type GridModel, useGridState } from './grid-model.ts';
import { describeMarks, GridRow } from './grid-row.tsx';
import { HoverCard } from './hover-card.tsx';
import { messages } from './messages.ts';
import { findTarget, handleDoubleClick, handlePress } from './pointer.ts';
import { useElementKeys, useRowsInView } from './rows-in-view.ts';

/** With more columns than this, only those in view are drawn. */
const MOST_COLUMNS_DRAWN = 20;
const SCROLLBAR_HEIGHT = 11;

export function GridView({ grid }: { grid: GridModel }) {
  const { sheet, selection, outline, dropAt, shown, options, hasBlankRow, query, isNarrowed } = useGridState(
    grid,
    ({ sheet, selection, outline, dropAt, shown, options, hasBlankRow, finder, scope }) => ({
      ...{ sheet, selection, outline, dropAt, shown, options, hasBlankRow },
      query: finder?.query,
      isNarrowed: scope.length > 0,
    }),
  );
  const geometry = useGeometry(grid);
  const { rowHeight, width } = geometry;
  const [menu, setMenu] = useState<MenuName>('cell');
  const count = sheet.order.length + Number(hasBlankRow);

  const { rows: drawn, look } = useRowsInView(grid, count, rowHeight);
  const elementKeys = useElementKeys(sheet, drawn);
  const isWide = geometry.columns.length > MOST_COLUMNS_DRAWN;
  const across = useVirtualizer({
    horizontal: true,
    enabled: isWide,
    count: geometry.columns.length,
    getScrollElement: () => grid.scroller,
    estimateSize: (at) => geometry.columns[at]?.width ?? 0,
    paddingStart: geometry.gutter,
    overscan: 2,
  });

  useLayoutEffect(() => (isWide ? across.measure() : undefined), [across, isWide, geometry]);
  const inView = across.getVirtualItems();
  const [first, last] = isWide ? [inView[0]?.index ?? 0, inView.at(-1)?.index ?? 0] : [0, Infinity];
  const columns = useMemo(
    () => geometry.columns.filter(({ at, isFrozen }) => isFrozen || (at >= first && at <= last)),
    [geometry, first, last],
  );

  // biome-ignore lint/correctness/useExhaustiveDependencies: resizing a column must not scroll back to the cell
  useLayoutEffect(() => {
    if (!shown) return;
    // Scrolling needs the page laid out, which the next frame does anyway.
    requestAnimationFrame(() => {
      if (grid.scroller) scrollIntoView(grid.scroller, geometry, shown);
      look();
    });
  }, [shown]);

  const searched = scopeOf(selection);
  const isFound = useMemo(
    () => (query?.words ? createMatcher(sheet, query, searched) : undefined),
    [sheet, query, searched],
  );
  const notes = indexNotes(rowsOf(sheet.resolver.project, 'notes'));
  const workedOutIndex = useWorkedOutIndex(sheet, Math.max(0, ...drawn.map((row) => sheet.order[row] ?? 0)));
  const areas = areasOf(selection);
  const label = options.label ?? sheet.resolver.schema.tables.get(sheet.table)?.label ?? sheet.table;
  const style = {
    '--row-height': `${rowHeight}px`,
    '--header-height': `${HEADER_HEIGHT}px`,
    '--gutter': `${geometry.gutter}px`,
    '--frozen-width': `${geometry.frozenWidth}px`,
    maxHeight: options.maxRows && HEADER_HEIGHT + (options.maxRows + 1) * rowHeight + SCROLLBAR_HEIGHT,
  } as CSSProperties;

  return (
    <>
      <CommandContextMenu menu={menu}>
        <div
          className="grid-scroller"
          style={style}
          ref={(element) => {
            if (element) grid.scroller = element;
          }}
          onMouseDown={(event) => {
            const target = findTarget(event);
            if (!target) return;
            setMenu(target.part === 'row' || target.part === 'column' ? target.part : 'cell');
            handlePress(grid, geometry, target, event);
          }}
          onDoubleClick={(event) => handleDoubleClick(grid, findTarget(event))}
          onKeyDown={() => setMenu('cell')}
        >
          <div className="grid-content" style={{ width, height: HEADER_HEIGHT + count * rowHeight }}>
            <div
              role="grid"
              aria-label={t(label)}
              aria-rowcount={count + 1}
              aria-colcount={sheet.columns.length + 1}
              aria-multiselectable
            >
              <GridHeader grid={grid} columns={columns} />
              {drawn.map((row, at) => (
                <GridRow
                  key={elementKeys[at]}
                  row={row}
                  top={HEADER_HEIGHT + row * rowHeight}
                  sheet={sheet}
                  columns={columns}
                  notes={notes}
                  isFound={isFound}
                  isWaiting={(sheet.order[row] ?? 0) > workedOutIndex}
                  marks={describeMarks(row, sheet.columns.length, selection.active, areas, outline)}
                />
              ))}
            </div>
            {dropAt !== undefined && <div className="grid-drop" style={{ top: HEADER_HEIGHT + dropAt * rowHeight }} />}
            <CellEditor grid={grid} geometry={geometry} />
          </div>
          {sheet.order.length === 0 && (
            <p className="grid-empty">
              {t(isNarrowed ? messages.nothingPasses : hasBlankRow ? messages.noRowsYet : messages.noRows)}
            </p>
          )}
        </div>
      </CommandContextMenu>
      <HoverCard grid={grid} />
    </>
  );
}
