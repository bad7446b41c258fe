import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { THING_KINDS } from '#core/game/layout/plan.ts';
import { type LayoutPair, listOwnThings } from '#core/game/review/layouts.ts';
import { messages as words } from '#core/tools/diff/messages.ts';
import { AddressLink, Section } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { PlanShapes } from '#renderer/parts/plan/plan-drawing.tsx';
import { traceRect } from '#renderer/parts/plan/shapes.ts';
import { useFirst } from '#renderer/parts/preview/parts.tsx';
import { messages } from './messages.ts';

const SHOWN_AT_FIRST = 4;

function PlanSide({ pair, side }: { pair: LayoutPair; side: 'before' | 'after' }) {
  const plan = pair[side];
  const other = pair[side === 'before' ? 'after' : 'before'];
  // Both are drawn to one scale, so that a layout which grew looks it.
  const [width = 0, height = 0] = (['width', 'height'] as const).map((size) =>
    Math.max(plan?.[size] ?? 0, other?.[size] ?? 0),
  );
  return (
    <figure className={side}>
      <figcaption className="muted">{t(words[side])}</figcaption>
      {plan ? (
        <svg
          className="plan"
          viewBox={`-0.2 -0.2 ${width + 0.4} ${height + 0.4}`}
          role="img"
          aria-label={t(words[side])}
        >
          <rect className="plan-ground" width={plan.width} height={plan.height} />
          <PlanShapes plan={plan} kinds={THING_KINDS} />
          {other && <path className="change-outline" d={listOwnThings(plan, other).map(traceRect).join('')} />}
        </svg>
      ) : (
        <p className="muted">{t(messages.noPlan)}</p>
      )}
    </figure>
  );
}

export function LayoutPairs({
  pairs,
  before,
  after,
}: {
  pairs: readonly LayoutPair[];
  before: Resolver;
  after: Resolver;
}) {
  const [shown, more] = useFirst(pairs, SHOWN_AT_FIRST);
  if (pairs.length === 0) return null;
  return (
    <Section title={words.layouts} description={messages.outlined}>
      {shown.map((pair) => (
        <div key={pair.key} className="card change-layouts">
          <h3>
            {pair.after ? (
              <AddressLink address={addressOf('layouts', pair.key)}>
                {nameOfRow(after, 'layouts', pair.key)}
              </AddressLink>
            ) : (
              nameOfRow(before, 'layouts', pair.key)
            )}
          </h3>
          <PlanSide pair={pair} side="before" />
          <PlanSide pair={pair} side="after" />
        </div>
      ))}
      {more}
    </Section>
  );
}
