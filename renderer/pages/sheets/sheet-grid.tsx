import { useVirtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, type PointerEvent, useEffect, useRef, useState } from 'react';
import { type Area, cellName, columnLetters, heightOf, nameSpot, type Spot, widthOf } from '#core/tools/excel/areas.ts';
import { overlaps } from '#core/tools/sheets/blocks/cut-sheet.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { blockMessages as messages } from './block-messages.ts';
import {
  type CellSelection,
  clampSpot,
  firstSpotOf,
  lastSpotOf,
  moveCursor,
  type SheetSize,
  selectSpot,
  spanArea,
} from './sheet-areas.ts';
import type { ShownCells } from './shown-cells.ts';

const CELL_PX = { width: 92, height: 22 };
const NUMBERS_WIDTH_PX = 52;
/** The letters, and under them room for the label of a block in the first row. */
const TOP_PX = 38;
/** Blank cells fill the view, as they do in Excel. */
const LEAST = { rows: 40, columns: 12 };

export interface Outline {
  readonly area: Area;
  readonly label: string;
  readonly look: 'table' | 'settings' | 'skipped' | 'failed';
  readonly isChosen: boolean;
}

interface SheetGridProps {
  size: SheetSize;
  outlines: readonly Outline[];
  leftOut: readonly Area[];
  /** As in `Sheet!C7`. */
  frozen: ReadonlyMap<string, unknown>;
  cells: ShownCells;
  selection: CellSelection;
  onSelect(selection: CellSelection): void;
  /** A cell was clicked, and not dragged from. */
  onVisit(spot: Spot): void;
  /** A corner of the chosen block was dragged. */
  onRedraw(area: Area): void;
  onView(area: Area): void;
}

const placeArea = (area: Area) => ({
  top: TOP_PX + area.top * CELL_PX.height,
  left: NUMBERS_WIDTH_PX + area.left * CELL_PX.width,
  width: widthOf(area) * CELL_PX.width,
  height: heightOf(area) * CELL_PX.height,
});

/** A sheet as Excel shows it, with its blocks outlined. Only the cells in view are drawn. */
export function SheetGrid({ size, outlines, leftOut, frozen, cells, selection, ...on }: SheetGridProps) {
  const sheet = size.name;
  const scroller = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLDivElement>(null);
  const getScrollElement = () => scroller.current;
  const down = useVirtualizer({
    count: Math.max(LEAST.rows, size.rows),
    getScrollElement,
    estimateSize: () => CELL_PX.height,
    paddingStart: TOP_PX,
    scrollPaddingStart: TOP_PX + CELL_PX.height,
    overscan: 4,
  });
  const across = useVirtualizer({
    horizontal: true,
    count: Math.max(LEAST.columns, size.columns),
    getScrollElement,
    estimateSize: () => CELL_PX.width,
    paddingStart: NUMBERS_WIDTH_PX,
    scrollPaddingStart: NUMBERS_WIDTH_PX,
  });
  const [rows, columns] = [down.getVirtualItems(), across.getVirtualItems()];
  const [top = 0, left = 0, bottom = 0, right = 0] = [rows[0], columns[0], rows.at(-1), columns.at(-1)].map(
    (item) => item?.index,
  );
  const view = { sheet, top, left, bottom, right };
  useEffect(() => on.onView({ sheet, top, left, bottom, right }), [on.onView, sheet, top, left, bottom, right]);
  const { cursor } = selection;
  useEffect(() => {
    down.scrollToIndex(cursor.row);
    across.scrollToIndex(cursor.column);
  }, [down, across, cursor]);

  const [drag, setDrag] = useState<'range' | 'corner'>();
  const findSpot = ({ clientX, clientY }: PointerEvent): Spot => {
    const { x = 0, y = 0 } = canvas.current?.getBoundingClientRect() ?? {};
    const row = Math.floor((clientY - y - TOP_PX) / CELL_PX.height);
    return clampSpot({ sheet, row, column: Math.floor((clientX - x - NUMBERS_WIDTH_PX) / CELL_PX.width) }, size);
  };
  const startDrag = (event: PointerEvent, fixedCorner?: Spot) => {
    if (event.button !== 0) return;
    event.stopPropagation();
    canvas.current?.setPointerCapture(event.pointerId);
    setDrag(fixedCorner ? 'corner' : 'range');
    const spot = findSpot(event);
    on.onSelect({ anchor: fixedCorner ?? (event.shiftKey ? selection.anchor : spot), cursor: spot });
  };
  const endDrag = () => {
    if (drag === 'corner') on.onRedraw(spanArea(selection));
    else if (drag && nameSpot(selection.anchor) === nameSpot(cursor)) on.onVisit(cursor);
    setDrag(undefined);
  };
  const pressKey = (event: KeyboardEvent) => {
    const spot = moveCursor(cursor, event.key, event.ctrlKey || event.metaKey, size);
    if (!spot) return;
    event.preventDefault();
    on.onSelect(event.shiftKey ? { ...selection, cursor: spot } : selectSpot(spot));
  };

  return (
    <div
      ref={scroller}
      className="sheet-grid"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrows, and the line above it says where they lead
      tabIndex={0}
      aria-label={t(messages.sheet({ name: sheet }))}
      onKeyDown={pressKey}
    >
      <div
        ref={canvas}
        className="sheet-canvas"
        style={{ width: across.getTotalSize(), height: down.getTotalSize() }}
        onPointerDown={startDrag}
        onPointerMove={(event) => {
          const spot = drag && findSpot(event);
          if (spot && nameSpot(spot) !== nameSpot(cursor)) on.onSelect({ ...selection, cursor: spot });
        }}
        onPointerUp={endDrag}
        onPointerCancel={() => setDrag(undefined)}
      >
        <div className="sheet-letters">
          {columns.map(({ index, start }) => (
            <span key={index} style={{ left: start, width: CELL_PX.width }}>
              {columnLetters(index)}
            </span>
          ))}
        </div>
        {leftOut
          .filter((area) => overlaps(area, view))
          .map((area) => (
            <div key={JSON.stringify(area)} className="sheet-left-out" style={placeArea(area)} />
          ))}
        {rows.map(({ index: row, start }) => (
          <div key={row} className="sheet-row" style={{ top: start, height: CELL_PX.height }}>
            <span className="sheet-number" style={{ width: NUMBERS_WIDTH_PX }}>
              {row + 1}
            </span>
            {columns.map(({ index: column, start: x }) => {
              const name = nameSpot({ sheet, row, column });
              const cell = cells.get(name);
              const looks = [cell?.isNumber && 'is-number', frozen.has(name) && 'is-frozen', cell?.spills && 'spills'];
              return (
                <span
                  key={column}
                  data-cell={cellName(row, column)}
                  className={['sheet-cell', ...looks].filter(Boolean).join(' ')}
                  style={{ left: x, width: CELL_PX.width }}
                >
                  {cell?.words}
                </span>
              );
            })}
          </div>
        ))}
        {outlines.map(
          ({ area, label, look, isChosen }, at) =>
            overlaps(area, view) && (
              <div key={at} className={`sheet-block is-${look} ${isChosen ? 'is-chosen' : ''}`} style={placeArea(area)}>
                <span className="sheet-label">{label}</span>
                {isChosen &&
                  [lastSpotOf(area), firstSpotOf(area)].map((fixed, end) => (
                    <span
                      key={end ? 'last' : 'first'}
                      className={`sheet-corner ${end ? 'last' : 'first'}`}
                      title={t(messages.dragCorner)}
                      onPointerDown={(event) => startDrag(event, fixed)}
                    />
                  ))}
              </div>
            ),
        )}
        <div className="sheet-selection" style={placeArea(spanArea(selection))} />
      </div>
    </div>
  );
}
