import { compileRule } from '#core/engine/formula/rules.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { curveSegments } from '#core/engine/schema/curve-tables.ts';
import { findShape, type Shape } from './shapes.ts';

export type Range = readonly [from: number, to: number];

export interface Segment {
  readonly key: string;
  /** `null` has no limit, or is a bad cell. */
  readonly from: number | null;
  readonly to: number | null;
  readonly source: string;
  readonly shape: Shape;
  /** Gives NaN everywhere while the formula is bad. */
  valueAt(x: number): number;
}

export interface Join {
  readonly kind: 'smooth' | 'jump' | 'gap' | 'overlap';
  readonly before: Segment;
  readonly after: Segment;
  /** The breakpoint twice, or else the stretch that has no segment or has two. */
  readonly range: Range;
}

/** Dragging a formula of the designer's own keeps six digits, so its joins are only this exact. */
const SMOOTH_SHARE = 1e-5;
const LEAST_OPEN_LENGTH = 10;

/** A curve's segments in order. Bad ones are kept, since the editor must show what needs mending. */
export function readSegments(resolver: Resolver, curve: string): Segment[] {
  return [...new Set(resolver.keys(curveSegments.name, curve))].map((key) => {
    const rule = resolver.value(curveSegments, key, 'value');
    const written = resolver.cell(curveSegments.name, key, 'value')?.formula;
    const source = written ?? (typeof rule?.expression === 'number' ? String(rule.expression) : '');
    return {
      key,
      from: resolver.value(curveSegments, key, 'from') ?? null,
      to: resolver.value(curveSegments, key, 'to') ?? null,
      source,
      shape: findShape(source),
      valueAt: rule ? compileRule(rule) : () => Number.NaN,
    };
  });
}

export function isNear(a: number, b: number): boolean {
  return Math.abs(a - b) <= SMOOTH_SHARE * Math.max(Math.abs(a), Math.abs(b), 1e-6);
}

export function listJoins(segments: readonly Segment[]): Join[] {
  return segments.slice(1).map((after, at): Join => {
    const before = segments[at] as Segment;
    const [end, start] = [before.to ?? Infinity, after.from ?? -Infinity];
    if (start > end) return { kind: 'gap', before, after, range: [end, start] };
    if (start < end) return { kind: 'overlap', before, after, range: [start, end] };
    const kind = isNear(before.valueAt(end), after.valueAt(end)) ? 'smooth' : 'jump';
    return { kind, before, after, range: [end, end] };
  });
}

/** The stretch of x worth showing. An open end runs to `lastUsed`, the greatest x that the game asks for, if known. */
export function findRange(segments: readonly Segment[], lastUsed = -Infinity): Range {
  const bounds = segments.flatMap(({ from, to }) => [from, to]).filter((bound) => bound !== null);
  const [least, most] = bounds.length > 0 ? [Math.min(...bounds), Math.max(...bounds)] : [0, 0];
  const isOpenBelow = segments[0]?.from === null && bounds.length > 0;
  const from = isOpenBelow ? (least > 0 ? 0 : least - LEAST_OPEN_LENGTH) : least;
  if (segments.at(-1)?.to !== null) return [from, Math.max(most, lastUsed, most > from ? from : from + 1)];
  return [from, lastUsed >= most + 2 ? lastUsed : most + Math.max(LEAST_OPEN_LENGTH, Math.round((most - from) / 2))];
}

/** A segment's range, with its open ends closed at those of the view. */
export function rangeOf({ from, to }: Segment, view: Range): Range {
  const start = from ?? Math.min(view[0], (to ?? Infinity) - 1);
  return [start, to ?? Math.max(view[1], start + 1)];
}

/**
 * The first x at which a segment is felt after a jump. The breakpoint belongs to the segment before, and curves are
 * mostly called with whole numbers, so where there is room this is the next whole number.
 */
export function findFirstStep([from, to]: Range): number {
  return Number.isInteger(from) && to - from >= 2 ? from + 1 : from;
}

/** The curve's value, as formulas get it: from the first segment that covers x. */
export function valueOnCurve(segments: readonly Segment[], x: number): number {
  return segments.find(({ from, to }) => x >= (from ?? x) && x <= (to ?? x))?.valueAt(x) ?? Number.NaN;
}
