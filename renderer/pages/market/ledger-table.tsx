import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef } from 'react';
import { formatDuration, formatNumber } from '#core/base/text/format.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import type { Entry } from '#core/game/market/ledger.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { EmptyState } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';

const ROW_HEIGHT = 28;

/** Every entry with its reason. Its time leads to that moment on the map. */
export function LedgerTable({
  entries,
  seconds,
  onSeek,
}: {
  entries: readonly Entry[];
  seconds: number;
  onSeek(seconds: number): void;
}) {
  const resolver = useResolver();
  const scroller = useRef<HTMLDivElement>(null);
  const virtual = useVirtualizer({
    count: entries.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 20,
  });
  if (entries.length === 0) return <EmptyState title={messages.emptyLedger} />;
  const items = virtual.getVirtualItems();
  const latest = entries.findLast((entry) => entry.seconds <= seconds)?.seconds;
  return (
    <div ref={scroller} className="fill scroll">
      <table className="report ledger" aria-label={t(messages.ledger)}>
        <thead>
          <tr>
            <th>{t(messages.time)}</th>
            <th>{t(messages.player)}</th>
            <th className="number">{t(messages.amount)}</th>
            <th className="number">{t(messages.balance)}</th>
            <th>{t(messages.reason)}</th>
          </tr>
        </thead>
        <tbody>
          <tr style={{ height: items[0]?.start ?? 0 }} />
          {items.map(({ index }) => {
            const { seconds: at, player, resource, amount, balance, kind, reason } = entries[index] as Entry;
            return (
              <tr
                key={index}
                ref={virtual.measureElement}
                data-index={index}
                data-kind={kind}
                aria-current={at === latest ? 'time' : undefined}
              >
                <td>
                  <Button variant="link" title={formatNumber(at)} onClick={() => onSeek(at)}>
                    {t(formatDuration(at))}
                  </Button>
                </td>
                <td>{nameOfRow(resolver, 'players', player)}</td>
                <td className="number">
                  {amount !== 0 &&
                    `${amount > 0 ? '+' : '−'}${formatNumber(Math.abs(amount))} ${nameOfRow(resolver, 'resources', resource ?? '')}`}
                </td>
                <td className="number">{balance !== null && formatNumber(balance)}</td>
                <td>{t(reason)}</td>
              </tr>
            );
          })}
          <tr style={{ height: virtual.getTotalSize() - (items.at(-1)?.end ?? 0) }} />
        </tbody>
      </table>
    </div>
  );
}
