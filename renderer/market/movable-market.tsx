import { type KeyboardEvent, type PointerEvent, useRef } from 'react';
import { patchRows } from '#core/edits/rows.ts';
import type { Market } from '#core/market/cart.ts';
import { addressOf } from '#core/project/address.ts';
import type { Project } from '#core/project/project.ts';
import type { Tile } from '#core/runtime/market-rules.ts';
import { deleteRows } from '../references/delete-rows.tsx';
import { t } from '../state/appearance.ts';
import { cancelDraft, edit, showDraft } from '../state/editing.ts';
import { select } from '../state/location.ts';
import { MarketPin } from './map-board.tsx';
import { messages } from './messages.ts';

const ARROWS = new Map([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);

/** A market that the pointer or the arrow keys move by whole tiles. A drag is one undo step, and Escape cancels it. */
export function MovableMarket({ market, size, isSelected }: { market: Market; size: number; isSelected: boolean }) {
  const drag = useRef<{ pointer: Tile; start: Tile; tilesPerPixel: number }>(undefined);
  const label = messages.moveMarket({ market: market.name });

  const moveBy = (start: Tile, by: Tile) => (project: Project) => {
    // An axis that has not moved keeps its cell, which may be a formula.
    const moved = (['x', 'y'] as const)
      .filter((axis) => by[axis] !== 0)
      .map((axis) => [axis, Math.max(0, Math.min(size, start[axis] + by[axis]))]);
    return patchRows(project, 'markets', [[market.key, Object.fromEntries(moved)]]);
  };
  const follow = (event: PointerEvent) => {
    if (!drag.current) return undefined;
    const { pointer, start, tilesPerPixel } = drag.current;
    return moveBy(start, {
      x: Math.round((event.clientX - pointer.x) * tilesPerPixel),
      y: Math.round((event.clientY - pointer.y) * tilesPerPixel),
    });
  };
  const cancel = () => {
    drag.current = undefined;
    cancelDraft();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const arrow = event.altKey || drag.current ? undefined : ARROWS.get(event.key);
    const tiles = event.shiftKey ? 10 : 1;
    if (arrow)
      edit(label, moveBy(market, { x: arrow.x * tiles, y: arrow.y * tiles }), { joins: `move market ${market.key}` });
    else if (event.key === 'Delete') deleteRows('markets', [market.key]);
    else if (event.key === 'Escape' && drag.current) cancel();
    else if (event.key === 'Escape') select(undefined);
    else return;
    event.preventDefault();
  };

  return (
    <MarketPin
      market={market}
      size={size}
      title={t(messages.mapKeys)}
      aria-pressed={isSelected}
      onFocus={() => select(addressOf('markets', market.key))}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        const pin = event.currentTarget;
        pin.setPointerCapture(event.pointerId);
        select(addressOf('markets', market.key));
        drag.current = {
          pointer: { x: event.clientX, y: event.clientY },
          start: market,
          tilesPerPixel: size / (pin.parentElement?.clientWidth ?? size),
        };
      }}
      onPointerMove={(event) => {
        const move = follow(event);
        if (move) showDraft(move);
      }}
      onPointerUp={(event) => {
        const move = follow(event);
        drag.current = undefined;
        if (move) edit(label, move);
      }}
      onPointerCancel={cancel}
    />
  );
}
