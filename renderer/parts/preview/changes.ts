import { formatAmount, formatDuration, formatPercent } from '#core/base/text/format.ts';
import { type Text, text } from '#core/base/text/text.ts';

/** Differences this small are rounding, not the effect of an edit. */
export function differs(now: number, before: number | undefined): before is number {
  return before !== undefined && Math.abs(now - before) > 1e-9 * Math.abs(before);
}

/** "+3m 20s" */
export function describeTimeChange(now: number, before: number | undefined): Text | undefined {
  if (!differs(now, before)) return undefined;
  const [sign, size] = [now > before ? '+' : '−', formatDuration(Math.abs(now - before))];
  return text(sign + size.en, sign + size.zh);
}

const LEAST_SHARE_TOLD = 1e-4;

/** "+12%", or "× 40" for what is easier to read so. */
export function describeAmountChange(now: number, before: number | undefined): string | undefined {
  if (!differs(now, before) || before === 0) return undefined;
  const ratio = now / before;
  if (Math.abs(ratio - 1) < LEAST_SHARE_TOLD) return undefined;
  if (ratio >= 3) return `× ${formatAmount(ratio)}`;
  if (ratio > 0 && ratio <= 0.1) return `÷ ${formatAmount(1 / ratio)}`;
  return `${ratio > 1 ? '+' : '−'}${formatPercent(Math.abs(ratio - 1), 2)}`;
}
