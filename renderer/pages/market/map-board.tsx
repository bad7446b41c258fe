import './market.css';
import { Anchor, Store, X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import type { Market } from '#core/game/market/cart.ts';
import { tradePosts } from '#core/game/market/tables.ts';
import type { Tile } from '#core/runtime/market-rules.ts';
import { seriesColor } from '#renderer/base/charts/chart-types.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';

export function colorOfPlayer(resolver: Resolver, player: string): string {
  return seriesColor(Math.max(0, resolver.keys('players').indexOf(player)));
}

/** Where a tile is on the board. What is off the map stays at its edge, within reach. */
export function placeAt({ x, y }: Tile, size: number) {
  return { left: `${Math.min(100, (x / size) * 100)}%`, top: `${Math.min(100, (y / size) * 100)}%` };
}

export interface Link {
  readonly id: string;
  readonly from: Tile;
  readonly to: Tile;
  readonly color: string;
  readonly label?: string;
  readonly isClosed?: boolean;
}

interface BoardProps {
  size: number;
  links: readonly Link[];
  /** More entries for the legend, after the players. */
  legend?: ReactNode;
  children: ReactNode;
}

const GRID_LINES = 12;

/** The square map, with lines between places. Its children stand on it by `placeAt`. */
export function MapBoard({ size, links, legend, children }: BoardProps) {
  const resolver = useResolver();
  const grid = Array.from({ length: GRID_LINES - 1 }, (_, at) => ((at + 1) * size) / GRID_LINES);
  return (
    <figure className="trade-map" aria-label={t(messages.tradeMap)}>
      <div className="trade-board">
        <svg viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
          <path d={grid.map((at) => `M${at},0V${size}M0,${at}H${size}`).join('')} stroke="var(--border)" />
          {links.map(({ id, from, to, color, isClosed }) => (
            <path
              key={id}
              d={`M${from.x},${from.y}L${to.x},${to.y}`}
              stroke={isClosed ? 'var(--ghost)' : color}
              strokeWidth={2}
              strokeDasharray={isClosed ? '4 4' : undefined}
              opacity={0.7}
            />
          ))}
        </svg>
        {links
          .filter(({ label }) => label)
          .map(({ id, from, to, label }) => (
            <span
              key={id}
              className="trade-pay"
              style={placeAt({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, size)}
            >
              {label}
            </span>
          ))}
        {children}
      </div>
      <ul className="chart-legend">
        {resolver.keys('players').map((player) => (
          <li key={player}>
            <span className="chart-swatch" style={{ background: colorOfPlayer(resolver, player) }} />
            {nameOfRow(resolver, 'players', player)}
          </li>
        ))}
        {legend}
      </ul>
    </figure>
  );
}

interface PinProps extends ComponentProps<'button'> {
  market: Market;
  size: number;
  isDestroyed?: boolean;
}

export function MarketPin({ market, size, isDestroyed, ...rest }: PinProps) {
  const resolver = useResolver();
  // The first route is taken to be by land, so a post without it is drawn as a harbour.
  const isOnLand = resolver.value(tradePosts, market.post, 'routes')?.includes(resolver.keys('tradeRoutes')[0] ?? '');
  const Icon = isDestroyed ? X : isOnLand === false ? Anchor : Store;
  const { x, y } = market;
  const name = nameOfRow(resolver, 'markets', market.key);
  const side = x < size * 0.14 ? 'left' : x > size * 0.86 ? 'right' : 'middle';
  return (
    <button
      type="button"
      className="trade-pin"
      aria-label={t(messages.marketAt({ market: name, player: nameOfRow(resolver, 'players', market.player), x, y }))}
      data-destroyed={isDestroyed || undefined}
      style={{ ...placeAt(market, size), color: isDestroyed ? 'var(--ghost)' : colorOfPlayer(resolver, market.player) }}
      {...rest}
    >
      <Icon size={15} aria-hidden />
      <span data-side={side}>{name}</span>
    </button>
  );
}
