import { CircleCheck, Hourglass, LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDuration } from '#core/base/text/format.ts';
import { joinTexts, type Text, text } from '#core/base/text/text.ts';
import { describePurchase, nameSlotInCity } from '#core/game/lab/names.ts';
import type { Stall } from '#core/game/observed/compare.ts';
import { ENOUGH_PLAYERS } from '#core/game/observed/tally.ts';
import { Section } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { useFirst } from '#renderer/parts/preview/parts.tsx';
import { FlagLinks } from '../flag-list.tsx';
import { messages } from './messages.ts';

const SHOWN_AT_FIRST = 3;

function StallItem({ stall: { observed, isLeft, reasons, wait } }: { stall: Stall }) {
  const resolver = useResolver();
  const Icon = isLeft ? LogOut : Hourglass;
  const time = formatDuration(wait?.size ?? 0);
  const bought = wait?.purchase && describePurchase(resolver, wait.purchase);
  return (
    <li>
      <Icon size={14} className={isLeft ? 'error-text' : 'warning-text'} aria-hidden />
      <div className="grow">
        <strong>{nameSlotInCity(resolver, observed.slot)}</strong> {t(joinTexts(reasons, text('. ', '。')))}
        {wait && (
          <div className="muted">{t(bought ? messages.waitFor({ time, bought }) : messages.wait({ time }))}</div>
        )}
      </div>
      {wait && <FlagLinks flag={wait} />}
    </li>
  );
}

interface StallListProps {
  stalls: readonly Stall[];
  hasTooFew: boolean;
  /** The prediction is still to come, so an empty list says nothing yet. */
  isWaiting: boolean;
  pace: Text | undefined;
  actions: ReactNode;
}

export function StallList({ stalls, hasTooFew, isWaiting, pace, actions }: StallListProps) {
  const [shown, more] = useFirst(stalls, SHOWN_AT_FIRST);
  return (
    <Section title={messages.stalls} description={pace} actions={actions}>
      {stalls.length === 0 && !isWaiting && (
        <p className="row muted">
          {!hasTooFew && <CircleCheck size={14} className="good-text" aria-hidden />}
          {t(hasTooFew ? messages.tooFewToJudge({ count: ENOUGH_PLAYERS }) : messages.noStalls)}
        </p>
      )}
      {stalls.length > 0 && (
        <ul className="lab-list">
          {shown.map((stall) => (
            <StallItem key={stall.observed.slot} stall={stall} />
          ))}
        </ul>
      )}
      {more}
    </Section>
  );
}
