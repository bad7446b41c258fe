import { denoise } from '#core/base/math/round.ts';
import { createKeyMaker } from '#core/engine/edits/keys.ts';
import { insertRows, patchRows } from '#core/engine/edits/rows.ts';
import { findRow, formula, indexKeys, type Json, type Project, rowsOf } from '#core/engine/project/project.ts';
import { deleteRows } from '#core/engine/references/delete-rows.ts';
import { curveSegments, curves } from '#core/engine/schema/curve-tables.ts';
import { findFirstStep, isNear, type Join, listJoins, type Range, rangeOf, type Segment } from './outline.ts';
import { type Anchor, canWriteShape, type Preset, stretchFormula, writeShape } from './shapes.ts';

const TABLE = curveSegments.name;

/** One segment's part in a handle. While the handle moves, the segment's value at `heldX` stays as it is. */
interface Grip {
  readonly segment: Segment;
  readonly heldX: number;
}

/** A point of the curve that can be dragged up and down. At a smooth join it holds both segments. */
export interface ValueHandle {
  readonly id: string;
  readonly x: number;
  readonly y: number;
  readonly grips: readonly Grip[];
}

/** The two x at which each segment is held. */
export function listAnchorRanges(segments: readonly Segment[], view: Range): Range[] {
  const joins = listJoins(segments);
  return segments.map((segment, at) => {
    const range = rangeOf(segment, view);
    return [joins[at - 1]?.kind === 'jump' ? findFirstStep(range) : range[0], range[1]];
  });
}

export function listValueHandles(segments: readonly Segment[], view: Range): ValueHandle[] {
  const joins = listJoins(segments);
  const anchors = listAnchorRanges(segments, view);
  return segments
    .flatMap((segment, at) => {
      const [start, end] = anchors[at] as Range;
      const handle = (side: string, x: number, grips: Grip[]) => ({
        id: `${segment.key} ${side}`,
        x,
        y: segment.valueAt(x),
        grips,
      });
      const next =
        joins[at]?.kind === 'smooth' ? [{ segment: joins[at].after, heldX: (anchors[at + 1] as Range)[1] }] : [];
      const last = handle('end', end, [{ segment, heldX: start }, ...next]);
      return joins[at - 1]?.kind === 'smooth' ? [last] : [handle('start', start, [{ segment, heldX: end }]), last];
    })
    .filter(({ y }) => Number.isFinite(y));
}

function setSource(project: Project, { key }: Segment, source: string): Project {
  const value: Json = Number.isFinite(Number(source)) ? Number(source) : formula(source);
  return patchRows(project, TABLE, [[key, { value }]]);
}

/** Takes a segment through a point. A preset stays that preset, and any other formula is stretched, never replaced. */
function bend(project: Project, { segment, heldX }: Grip, moved: Anchor): Project {
  const [x, y] = moved;
  const [was, heldY] = [segment.valueAt(x), segment.valueAt(heldX)];
  if (denoise(was) === denoise(y) || ![was, heldY, y].every(Number.isFinite)) return project;
  if (segment.shape === 'custom') {
    const factor = isNear(was, heldY) ? 1 : (y - heldY) / (was - heldY);
    // A factor of zero would flatten the formula for good.
    return factor === 0
      ? project
      : setSource(project, segment, stretchFormula(segment.source, factor, denoise(y) - denoise(factor * was)));
  }
  const held: Anchor = [heldX, heldY];
  const [start, end] = x <= heldX || segment.shape === 'constant' ? [moved, held] : [held, moved];
  return canWriteShape(segment.shape, start, end)
    ? setSource(project, segment, writeShape(segment.shape, start, end))
    : project;
}

/** `isTorn` moves only the segment that ends here, which opens a jump at a smooth join. */
export function moveValue(project: Project, { x, grips }: ValueHandle, y: number, isTorn = false): Project {
  return grips.slice(0, isTorn ? 1 : undefined).reduce((edited, grip) => bend(edited, grip, [x, y]), project);
}

/**
 * Moves a breakpoint, if that leaves both segments some length and takes no positive value to zero or below. A smooth
 * join slides along the first of them. A jump keeps both formulas, unless it would turn from a rise into a fall.
 */
export function moveBreakpoint(
  project: Project,
  { kind, before, after, range }: Join,
  x: number,
  view: Range,
): Project {
  if (x <= (before.from ?? -Infinity) || x >= (after.to ?? Infinity)) return project;
  if (x > range[0] && before.valueAt(x) <= 0 && Math.min(before.valueAt(range[0]), after.valueAt(x)) > 0)
    return project;
  const moved = patchRows(project, TABLE, [
    [before.key, { to: x }],
    [after.key, { from: x }],
  ]);
  const later = rangeOf({ ...after, from: x }, view);
  const grip = { segment: after, heldX: later[1] };
  const knee = before.valueAt(x);
  if (kind === 'smooth') return isNear(knee, after.valueAt(x)) ? moved : bend(moved, grip, [x, knee]);
  if (kind !== 'jump' || x >= range[0]) return moved;

  // The later formula was never meant for this stretch: `x - 18` is negative at 16.
  const [was, wasNext] = [before.valueAt(range[0]), after.valueAt(findFirstStep(rangeOf(after, view)))];
  const next = findFirstStep(later);
  const isFalling = denoise(wasNext) >= denoise(was) && after.valueAt(next) < knee;
  if (isFalling) return bend(moved, grip, [next, knee + (wasNext - was)]);
  return wasNext > 0 && after.valueAt(next) <= 0 ? project : moved;
}

/** Closes a gap or an overlap by having the later segment start where the earlier one ends. */
export function mendJoin(project: Project, { before, after }: Join): Project {
  const canMoveStart = before.to !== null && before.to < (after.to ?? Infinity);
  const x = canMoveStart ? before.to : (after.from ?? ((before.from ?? 0) + (after.to ?? 0)) / 2);
  return patchRows(project, TABLE, [
    ...(x === before.to ? [] : [[before.key, { to: x }] as const]),
    ...(x === after.from ? [] : [[after.key, { from: x }] as const]),
  ]);
}

/** Rewrites a segment as a preset through its present ends. One whose formula is bad starts again from 1. */
export function applyPreset(project: Project, segment: Segment, preset: Preset, [from, to]: Range): Project {
  const [start, end] = [from, to].map((x): Anchor => [x, segment.valueAt(x)]) as [Anchor, Anchor];
  const source = canWriteShape(preset, start, end)
    ? writeShape(preset, start, end)
    : writeShape(preset, [from, 1], [to, 2]);
  return setSource(project, segment, source);
}

export function canSplit({ from, to }: Segment, x: number): boolean {
  return x > (from ?? -Infinity) && x < (to ?? Infinity);
}

/** Two segments with the same formula, so that no value changes. Gives the key of the second. */
export function splitSegment(project: Project, segment: Segment, x: number): { project: Project; key: string } {
  const row = findRow(project, TABLE, segment.key);
  if (!row || !canSplit(segment, x)) return { project, key: segment.key };
  const key = createKeyMaker(project, TABLE)(segment.key);
  const { formerKeys: _, ...cells } = row;
  const at = (indexKeys(rowsOf(project, TABLE)).get(segment.key) ?? 0) + 1;
  const shortened = patchRows(project, TABLE, [[segment.key, { to: x }]]);
  return { project: insertRows(shortened, TABLE, [{ ...cells, key, from: x }], at), key };
}

/** The earlier segment's formula takes over the range of both. */
export function joinSegments(project: Project, { before, after }: Join): Project {
  const widened = patchRows(project, TABLE, [[before.key, { to: findRow(project, TABLE, after.key)?.to }]]);
  const at = indexKeys(rowsOf(project, TABLE)).get(after.key);
  return at === undefined ? project : deleteRows(widened, TABLE, [at], { replacement: before.key });
}

/** Gives an empty curve its first segment: a gentle line from 0, with no end. */
export function startCurve(project: Project, curve: string): Project {
  const key = createKeyMaker(project, TABLE)(`${curve}_1`);
  return insertRows(project, TABLE, [{ key, curve, from: 0, value: formula('0.1 * x + 1') }]);
}

export function addCurve(project: Project, key: string): Project {
  return startCurve(insertRows(project, curves.name, [{ key }]), key);
}
