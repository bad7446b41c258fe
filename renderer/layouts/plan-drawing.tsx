import './plan.css';
import { memo } from 'react';
import type { ThingKind } from '#core/layout/plan.ts';
import { listThings, type Plan } from '#core/layout/plan.ts';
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

/** Each zone's name, on the wall above its largest area. */
export function ZoneNames({ plan, scale }: { plan: Plan; scale: number }) {
  const areas = listThings(plan, 'area').sort((a, b) => b.width * b.height - a.width * a.height);
  return plan.zones.map(({ key, name }) => {
    const area = areas.find(({ zone }) => zone === key);
    if (!area || scale < 11) return null;
    return (
      <text key={key} className="plan-zone-name" transform={`translate(${area.x} ${area.y - 0.5}) scale(${1 / scale})`}>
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
