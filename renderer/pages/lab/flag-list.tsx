import { CircleCheck, OctagonPause, TrendingDown } from 'lucide-react';
import { formatDuration, formatPercent } from '#core/base/text/format.ts';
import type { Text } from '#core/base/text/text.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { type Flag, groupFlags } from '#core/game/lab/flags.ts';
import { describePurchase, nameSlotInCity } from '#core/game/lab/names.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { AddressLink, Section } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { BuyersWall } from '#renderer/parts/preview/buyers-wall.tsx';
import { useFirst } from '#renderer/parts/preview/parts.tsx';
import { messages } from './messages.ts';
import { goToCellOf, showFlag, useWallSeconds } from './store.ts';

const SHOWN_AT_FIRST = 4;

function describeFlag(resolver: Resolver, { kind, policy, purchase, size }: Flag): Text {
  const player = nameOfRow(resolver, 'policies', policy);
  if (!purchase) return messages.stillSaving({ player, time: formatDuration(size) });
  const bought = describePurchase(resolver, purchase);
  if (kind === 'wall') return messages.wall({ player, bought, time: formatDuration(size) });
  return messages.loss({ player, bought, share: formatPercent(size, 2) });
}

export function FlagLinks({ flag }: { flag: Flag }) {
  return (
    <>
      <Button variant="link" onClick={() => showFlag(flag)}>
        {t(messages.showMoment)}
      </Button>
      <Button variant="link" title={flag.address} onClick={() => goToCellOf(flag)}>
        {t(messages.goToCell)}
      </Button>
    </>
  );
}

/** Walls and purchases that lower income, each a click from its moment and from its cell. */
export function FlagList({ flags, namesSlots }: { flags: readonly Flag[]; namesSlots?: boolean }) {
  const resolver = useResolver();
  const [groups, more] = useFirst(groupFlags(flags), SHOWN_AT_FIRST);
  const limit = messages.wallLimit({ time: formatDuration(useWallSeconds()) });
  return (
    <Section title={messages.flags} actions={<AddressLink address="settings.wallSeconds">{t(limit)}</AddressLink>}>
      {groups.length === 0 && (
        <p className="row muted">
          <CircleCheck size={14} className="good-text" aria-hidden />
          {t(messages.noFlags)}
        </p>
      )}
      {groups.length > 0 && (
        <ul className="lab-list">
          {groups.map(({ worst, count }) => {
            const Icon = worst.kind === 'wall' ? OctagonPause : TrendingDown;
            return (
              <li key={`${worst.kind} ${worst.address}`}>
                <Icon size={14} className={worst.kind === 'wall' ? 'error-text' : 'warning-text'} aria-hidden />
                <span className="grow">
                  {t(describeFlag(resolver, worst))}{' '}
                  <span className="muted">
                    {namesSlots && nameSlotInCity(resolver, worst.slot)}{' '}
                    {count > 1 && t(messages.alike({ count: count - 1 }))}
                  </span>
                  {worst.kind === 'wall' && <BuyersWall wall={worst} />}
                </span>
                <FlagLinks flag={worst} />
              </li>
            );
          })}
        </ul>
      )}
      {more}
    </Section>
  );
}
