import type { KeyboardEvent } from 'react';
import { patchRows } from '#core/engine/edits/rows.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Project } from '#core/engine/project/project.ts';
import type { Market } from '#core/game/market/cart.ts';
import type { Tile } from '#core/runtime/market-rules.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { dragEdit } from '#renderer/base/state/drag-edit.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { select } from '#renderer/base/state/location.ts';
import { deleteRows } from '#renderer/parts/references/delete-rows.tsx';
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
  const label = messages.moveMarket({ market: market.name });

  const moveBy = (start: Tile, by: Tile) => (project: Project) => {
    // An axis that has not moved keeps its cell, which may be a formula.
    const moved = (['x', 'y'] as const)
      .filter((axis) => by[axis] !== 0)
      .map((axis) => [axis, Math.max(0, Math.min(size, start[axis] + by[axis]))]);
    return patchRows(project, 'markets', [[market.key, Object.fromEntries(moved)]]);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const arrow = event.altKey ? undefined : ARROWS.get(event.key);
    const tiles = event.shiftKey ? 10 : 1;
    if (arrow)
      edit(label, moveBy(market, { x: arrow.x * tiles, y: arrow.y * tiles }), { joins: `move market ${market.key}` });
    else if (event.key === 'Delete') deleteRows('markets', [market.key]);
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
        const tilesPerPixel = size / (event.currentTarget.parentElement?.clientWidth ?? size);
        select(addressOf('markets', market.key));
        dragEdit(event, label, ({ dx, dy }) =>
          moveBy(market, { x: Math.round(dx * tilesPerPixel), y: Math.round(dy * tilesPerPixel) }),
        );
      }}
    />
  );
}
