import { CircleCheck, Rabbit, TriangleAlert, Turtle } from 'lucide-react';
import type { PacingChange } from '#core/game/lab/changes.ts';
import { AddressLink } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { messages } from './messages.ts';
import { useFirst } from './parts.tsx';

const TONES = {
  slower: [Turtle, 'muted'],
  faster: [Rabbit, 'muted'],
  better: [CircleCheck, 'good-text'],
  worse: [TriangleAlert, 'warning-text'],
} as const;

interface PacingListProps {
  changes: readonly PacingChange[];
  shownAtFirst: number;
  isBusy?: boolean;
}

/** What has changed for the players, each a click from its place. */
export function PacingList({ changes, shownAtFirst, isBusy }: PacingListProps) {
  const [shown, more] = useFirst(changes, shownAtFirst);
  return (
    <>
      <ul className="lab-list" aria-busy={isBusy} hidden={shown.length === 0}>
        {shown.map(({ text, tone, address }, at) => {
          const [Icon, className] = TONES[tone];
          return (
            <li key={at}>
              <Icon size={14} className={className} aria-hidden />
              <span className="grow">{t(text)}</span>
              {address && <AddressLink address={address}>{t(messages.goThere)}</AddressLink>}
            </li>
          );
        })}
      </ul>
      {more}
    </>
  );
}
