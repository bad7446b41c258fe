import { formatNumber } from '#core/base/text/format.ts';
import { error, type Problem, warning } from '#core/engine/checks/problem.ts';
import { compileRule } from '#core/engine/formula/rules.ts';
import { addressOf, isValidName } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { curveSegments } from '#core/engine/schema/curve-tables.ts';
import type { ResolvedRow } from '#core/engine/schema/descriptor.ts';
import { messages } from './messages.ts';

type Segment = ResolvedRow<typeof curveSegments>;

/** How far a segment with no limit is looked along, and in how many steps each one is. */
const OPEN_LENGTH = 100;
const SAMPLES = 100;

export function* checkCurves(resolver: Resolver): Iterable<Problem> {
  for (const name of resolver.keys('curves')) {
    const address = addressOf('curves', name, 'key');
    if (!isValidName(name)) yield error(address, messages.badName({ name }));
    else if (resolver.schema.functions.has(name.toLowerCase())) yield error(address, messages.nameTaken({ name }));
    const segments = resolver.rows(curveSegments, name);
    const count = resolver.keys(curveSegments.name, name).length;
    if (count === 0) yield error(addressOf('curves', name), messages.curveEmpty);
    if (segments.length === count)
      yield* segments.flatMap(
        (segment, at) => findRangeProblem(segment, segments[at - 1]) ?? findFall(segment, segments[at - 1]) ?? [],
      );
  }
}

function findRangeProblem({ key, from, to }: Segment, before: Segment | undefined): Problem | undefined {
  const at = (column: string) => addressOf(curveSegments.name, key, column);
  if (from !== null && to !== null && to < from) return error(at('to'), messages.curveBackwards({ from, to }));
  if (!before) return undefined;
  if (from === null || before.to === null || from < before.to) return error(at('from'), messages.curveOverlap);
  return from > before.to ? error(at('from'), messages.curveGap({ from: before.to, to: from })) : undefined;
}

/**
 * Curves are mostly called with whole numbers, so a join is judged by the first whole step past it: cityMult goes
 * from 3.1 at 21 to 4 at 22, and that its second formula would give 3 at 21 is no fall.
 */
function findFall(segment: Segment, before: Segment | undefined): Problem | undefined {
  const address = addressOf(curveSegments.name, segment.key, 'value');
  const from = segment.from ?? Math.min(0, (segment.to ?? 0) - 1);
  const to = segment.to ?? from + OPEN_LENGTH;
  const step = to - from >= 1 ? Math.ceil((to - from) / SAMPLES) : (to - from) / 10;
  const valueAt = compileRule(segment.value);
  let last = before ? compileRule(before.value)(from) : Number.NEGATIVE_INFINITY;
  for (let count = before ? 1 : 0; count <= SAMPLES; count++) {
    const x = Math.min(to, from + count * step);
    const value = valueAt(x);
    if (Number.isNaN(value)) return warning(address, messages.curveUndefined({ x: formatNumber(x) }));
    if (value < last - 1e-12 * Math.abs(last)) {
      return warning(
        address,
        messages.curveFalls({ from: formatNumber(last), to: formatNumber(value), x: formatNumber(x) }),
      );
    }
    last = value;
  }
  return undefined;
}
