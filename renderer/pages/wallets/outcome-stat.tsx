import { formatAmount, formatDuration } from '#core/base/text/format.ts';
import type { Outcome } from '#core/game/wallet-lab/play.ts';
import { Stat } from '#renderer/base/controls/layout.tsx';
import { describeAmountChange, describeTimeChange } from '#renderer/parts/preview/changes.ts';
import { messages } from './messages.ts';

/** What it all comes to: how long the campaign takes or, where it is not played to its end, the coins earned. */
export function OutcomeStat({ now, old }: { now: Outcome; old: Outcome | undefined }) {
  const before = old?.isFinished === now.isFinished && !old.failure ? old : undefined;
  return now.isFinished ? (
    <Stat
      label={messages.campaignTakes}
      value={formatDuration(now.seconds)}
      change={describeTimeChange(now.seconds, before?.seconds)}
      exact={now.seconds}
    />
  ) : (
    <Stat
      label={messages.coinsIn({ time: formatDuration(now.seconds) })}
      value={formatAmount(now.earned)}
      change={describeAmountChange(now.earned, before?.earned)}
      exact={now.earned}
    />
  );
}
