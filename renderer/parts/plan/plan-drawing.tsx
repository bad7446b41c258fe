import './plan.css';
import { memo } from 'react';
import type { ThingKind } from '#core/game/layout/plan.ts';
import { listThings, type Plan } from '#core/game/layout/plan.ts';
import { intersect, type Rect } from '#core/game/layout/rect.ts';
import { traceShapes } from './shapes.ts';

/** The things of some kinds, inside an SVG of class `plan` whose unit is the cell. */
export function PlanShapes({
  plan,
  kinds,
  showsDetail = true,
}: {
  plan: Plan;
  kinds: readonly ThingKind[];
  showsDetail?: boolean;
}) {
  return (
    <>
      {traceShapes(plan).map(
        ({ kind, look, path, isDetail }) =>
          kinds.includes(kind) && (showsDetail || !isDetail) && <path key={look} className={`plan-${look}`} d={path} />,
      )}
      {kinds.includes('pad') &&
        listThings(plan, 'pad').map(({ number, x, y }) => (
          <text key={number} className="plan-number" transform={`translate(${x + 0.5} ${y + 0.5}) scale(0.04)`}>
            {number}
          </text>
        ))}
    </>
  );
}

/** Near enough at the size of `.plan-zone-name`, where Chinese characters are about twice as wide as letters. */
function estimatePixels(name: string): number {
  return [...name].reduce((sum, character) => sum + (character > '\u2e7f' ? 11 : 6.5), 0);
}

/** The first stretch of the wall above an area, or else below it, that is clear of all that is `taken`. */
function placeName(area: Rect, width: number, taken: readonly Rect[]): Rect {
  for (const y of [area.y - 1, area.y + area.height]) {
    for (let x = area.x; x <= Math.max(area.x, area.x + area.width - width); x++) {
      const place = { x, y, width, height: 1 };
      if (!taken.some((other) => intersect(other, place))) return place;
    }
  }
  return { x: area.x, y: area.y - 1, width, height: 1 };
}

/** Each zone's name, on a wall of its largest area. */
export function ZoneNames({ plan, scale }: { plan: Plan; scale: number }) {
  const areas = listThings(plan, 'area').sort((a, b) => b.width * b.height - a.width * a.height);
  const taken: Rect[] = listThings(plan, 'connector', 'entrance');
  return plan.zones.map(({ key, name }) => {
    const area = areas.find(({ zone }) => zone === key);
    if (!area || scale < 11) return null;
    const place = placeName(
      intersect(area, { ...plan, x: 0, y: 0 }) ?? { ...area, width: 1 },
      estimatePixels(name) / scale,
      taken,
    );
    taken.push(place);
    return (
      <text
        key={key}
        className="plan-zone-name"
        transform={`translate(${place.x} ${place.y + 0.5}) scale(${1 / scale})`}
      >
        {name}
      </text>
    );
  });
}

export const PlanThumbnail = memo(function PlanThumbnail({ plan, className = '' }: { plan: Plan; className?: string }) {
  return (
    <svg className={`plan thumbnail ${className}`} viewBox={`0 0 ${plan.width} ${plan.height}`} aria-hidden>
      <rect className="plan-ground" width={plan.width} height={plan.height} />
      {traceShapes(plan).map(
        ({ look, path, isDetail }) => !isDetail && <path key={look} className={`plan-${look}`} d={path} />,
      )}
    </svg>
  );
});
