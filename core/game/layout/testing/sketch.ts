import type { Row } from '#core/engine/project/project.ts';
import { coverCells, isBeside, rectOf } from '../rect.ts';

const ZONES = { k: 'kitchen', c: 'counter', d: 'dining', b: 'bar', t: 'terrace', l: 'lane' };

/**
 * The rows of a layout, from a picture of it. Small letters are floor: k kitchen, c counter, d dining, b bar, t terrace
 * and l lane. On the floor of the nearest letter in their row stand 1 to 9 (pads), S (spot), T (table) and o (seat).
 * The rest are # (wall), + (connector), E (entrance) and a space (outside).
 */
export function sketchLayout(key: string, picture: readonly string[]): Record<string, Row[]> {
  const grid = { width: Math.max(...picture.map((line) => line.length)), height: picture.length };
  const cells = picture.flatMap((line, y) =>
    [...line].map((sign, x) => {
      const room = line.slice(0, x).match(/([a-z](?<!o))[\dSTo]*$/) ?? line.slice(x).match(/([a-z](?<!o))/);
      const zone = sign in ZONES ? sign : /[\dSTo]/.test(sign) ? room?.[1] : undefined;
      return { sign, zone, x, y, index: y * grid.width + x };
    }),
  );
  const find = (sign: string) => cells.filter((cell) => cell.sign === sign);
  const cover = (some: typeof cells) =>
    coverCells(
      some.map(({ index }) => index),
      grid,
    );
  const name = <T extends object>(stem: string, rows: T[]) =>
    rows.map((row, at) => ({ key: `${key}_${stem}${at + 1}`, layout: key, ...row }));
  const points = (some: typeof cells) => some.map(({ x, y }) => ({ x, y }));
  const zones = Object.entries(ZONES).filter(([sign]) => find(sign).length > 0);
  const tables = name('table', cover(find('T')));
  return {
    layouts: [{ key, ...grid }],
    layoutZones: zones.map(([, kind]) => ({ key: `${key}_${kind}`, layout: key, name: kind, kind })),
    layoutAreas: name(
      'area',
      zones.flatMap(([sign, kind]) =>
        cover(cells.filter(({ zone }) => zone === sign)).map((rect) => ({ zone: `${key}_${kind}`, ...rect })),
      ),
    ),
    layoutWalls: name('wall', cover(find('#'))),
    layoutConnectors: name('connector', cover(find('+'))),
    layoutEntrances: name('entrance', cover(find('E'))),
    layoutPads: name('pad', points([...'123456789'].flatMap(find))),
    layoutSpots: name('spot', points(find('S'))),
    layoutTables: tables,
    layoutSeats: name(
      'seat',
      points(find('o')).map((seat) => ({ ...seat, table: tables.find((table) => isBeside(table, rectOf(seat)))?.key })),
    ),
  };
}

/** Two zones. From pad 1 the spot is 8 steps away, and the seats 6 and 8. From pad 2 each is two steps nearer. */
export const BISTRO = ['###########', '#1k2#dddSd#', '#kkk+ddddd#', '#kkk#doTod#', '#kkk#ddddd#', '######E####'];
