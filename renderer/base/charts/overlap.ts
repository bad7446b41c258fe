import type { Extent } from '#core/base/charts/axes.ts';
import type { Line } from './chart-types.ts';

const SAMPLES = 24;
/** Lines nearer than this share of the plot's height look like one. */
const NEAR = 0.004;

function findHeight({ data, kind }: Line, x: number): number {
  const at = data.findLastIndex((point) => point.x <= x);
  const [before, after] = [data[at], data[at + 1]];
  if (!before || !after) return Number.NaN;
  const share = kind === 'step' ? 0 : (x - before.x) / (after.x - before.x);
  return Number(before.y) + (Number(after.y) - Number(before.y)) * share;
}

function isHiddenBy(under: Line, over: Line, [bottom, top]: Extent): boolean {
  if ((under.kind === 'dots') !== (over.kind === 'dots')) return false;
  if (under.kind === 'dots')
    return (
      under.points.length === over.points.length &&
      under.points.every(([x, y], at) => over.points[at]?.[0] === x && over.points[at][1] === y)
    );
  const [from = 0, to = 0] = [under.data[0]?.x, under.data.at(-1)?.x];
  let misses = 0;
  for (let sample = 0.5; sample < SAMPLES; sample++) {
    const x = from + ((to - from) * sample) / SAMPLES;
    const isNear = Math.abs(findHeight(under, x) - findHeight(over, x)) <= NEAR * (top - bottom);
    if (!isNear && ++misses > SAMPLES / 2) return false;
  }
  return true;
}

/** More would make a line too broad to read. */
const MOST_COVERS = 3;

/** Says of each line how many later ones lie on at least half of it. It is drawn that much wider, to show round them. */
export function markCovered(lines: readonly Line[], yExtent: Extent): Line[] {
  const solid = lines.filter(
    ({ kind, isGhost, isDashed, isStacked }) =>
      !(isGhost || isDashed || isStacked || kind === 'area' || kind === 'bar'),
  );
  return lines.map((line) => {
    const later = solid.includes(line) ? solid.slice(solid.indexOf(line) + 1) : [];
    const covers = later.filter((over) => isHiddenBy(line, over, yExtent)).length;
    return covers > 0 ? { ...line, covers: Math.min(covers, MOST_COVERS) } : line;
  });
}
