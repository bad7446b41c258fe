import { useState } from 'react';
import { formatAmount } from '#core/base/text/format.ts';
import type { Text } from '#core/base/text/text.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import type { Account, Accounts, Flow } from '#core/game/wallet-lab/accounts.ts';
import { seriesColor } from '#renderer/base/charts/chart-types.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { AddressLink } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { layOutFlows, outlineRibbon, type Ribbon, ROW_HEIGHT } from './flow-layout.ts';
import { messages } from './messages.ts';
import { describeKind, nameAt } from './words.ts';

/** So many of each side have a colour and a row of their own. The rest are folded into one. */
export const FLOWS_APART = 6;
export const OTHERS_COLOR = 'var(--ghost)';

const tellTotal = (total: number) => messages.inAll({ amount: formatAmount(total, 4) });

interface Part {
  readonly id: string;
  readonly label: Text | string;
  readonly kind?: Text;
  readonly total: number;
  readonly color: string;
  /** With none, it is the folded rest. */
  readonly address?: string;
}

function listParts(resolver: Resolver, flows: readonly Flow[], isSource: boolean, isUnfolded: boolean): Part[] {
  const count = isUnfolded || flows.length <= FLOWS_APART + 1 ? flows.length : FLOWS_APART;
  const parts: Part[] = flows.slice(0, count).map(({ address, total }, at) => ({
    id: address,
    address,
    total,
    label: nameAt(resolver, address),
    kind: describeKind(resolver, address, isSource),
    color: at < FLOWS_APART ? seriesColor(at) : OTHERS_COLOR,
  }));
  const rest = flows.slice(count);
  const total = rest.reduce((sum, flow) => sum + flow.total, 0);
  if (rest.length > 0)
    parts.push({ id: 'rest', label: messages.more({ count: rest.length }), total, color: OTHERS_COLOR });
  return parts;
}

interface SideProps {
  label: Text;
  parts: readonly Part[];
  ribbons: readonly Ribbon[];
  height: number;
  days: number;
  empty: Text;
  isSinks?: boolean;
  onUnfold(): void;
}

function Side({ label, parts, ribbons, height, days, empty, isSinks, onUnfold }: SideProps) {
  return (
    <div className={isSinks ? 'flow-side is-sinks' : 'flow-side'}>
      <ul aria-label={t(label)}>
        {parts.length === 0 && <li className="muted">{t(empty)}</li>}
        {parts.map(({ id, label: name, kind, total, address }) => (
          <li key={id} style={{ height: ROW_HEIGHT }} title={t(tellTotal(total))}>
            <span className="flow-name">
              {address ? (
                <AddressLink address={address}>
                  <span className="clip">{t(name)}</span>
                </AddressLink>
              ) : (
                <Button variant="link" onClick={onUnfold}>
                  {t(name)}
                </Button>
              )}
              {kind && <span className="muted clip">{t(kind)}</span>}
            </span>
            <strong className={total > 0 ? 'number' : 'number muted'}>{formatAmount(total / days)}</strong>
          </li>
        ))}
      </ul>
      <svg viewBox={`0 0 100 ${height}`} preserveAspectRatio="none" height={height} aria-hidden>
        {parts.map(({ id, color, total }, at) => (
          <path
            key={id}
            d={outlineRibbon(ribbons[at] as Ribbon)}
            className={total > 0 ? undefined : 'is-dry'}
            style={{ fill: color }}
          />
        ))}
      </svg>
    </div>
  );
}

/** Every source of a currency and every sink, with its amount a day. Each leads to its row. */
export function FlowDiagram({ account, days }: { account: Account; days: Accounts['days'] }) {
  const resolver = useResolver();
  const [isUnfolded, setIsUnfolded] = useState(false);
  const address = addressOf('currencies', account.currency);
  const held = (id: 'startsWith' | 'unspent', total: number, at: string): Part[] =>
    total > 0
      ? [{ id, label: messages[id], kind: tellTotal(total), total, color: 'var(--series-7)', address: at }]
      : [];
  const sources = [
    ...listParts(resolver, account.sources, true, isUnfolded),
    ...held('startsWith', account.start, `${address}.start`),
  ];
  const sinks = [
    ...listParts(resolver, account.sinks, false, isUnfolded),
    ...held('unspent', account.balance, address),
  ];
  const { height, barHeight, ribbons } = layOutFlows([sources, sinks].map((parts) => parts.map(({ total }) => total)));
  const shared = { height, days, onUnfold: () => setIsUnfolded(true) };
  const name = nameOfRow(resolver, 'currencies', account.currency);
  return (
    <figure className="flow" aria-label={t(messages.flowOf({ name }))}>
      <h3>{t(messages.sourcesADay)}</h3>
      <h3 className="flow-currency">
        <AddressLink address={address}>{name}</AddressLink>
      </h3>
      <h3 className="flow-last">
        {isUnfolded && (
          <Button variant="link" onClick={() => setIsUnfolded(false)}>
            {t(messages.fewer)}
          </Button>
        )}
        {t(messages.sinksADay)}
      </h3>
      <Side {...shared} label={messages.sources} parts={sources} ribbons={ribbons[0] ?? []} empty={messages.noSource} />
      <div className="flow-bar" style={{ height: barHeight }} />
      <Side
        {...shared}
        label={messages.sinks}
        parts={sinks}
        ribbons={ribbons[1] ?? []}
        empty={messages.noSink}
        isSinks
      />
    </figure>
  );
}
