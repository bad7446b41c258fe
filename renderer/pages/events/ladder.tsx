import { useMemo } from 'react';
import { formatDuration } from '#core/base/text/format.ts';
import { verbatim } from '#core/base/text/text.ts';
import type { Row } from '#core/engine/project/project.ts';
import { isSystemOn } from '#core/engine/systems/schema.ts';
import { findEventOfReward, sumUpRung } from '#core/game/events/prizes.ts';
import { Section } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { getResolver, useResolver } from '#renderer/base/state/project.ts';
import { Grid } from '#renderer/parts/grid/grid.tsx';
import type { ExtraColumn } from '#renderer/parts/grid/options.ts';
import type { Entrant } from './entrants.ts';
import { messages } from './messages.ts';

const MOST_ROWS = 12;
/** Room for a time. A player whose name is not short gets a column that fits it. */
const [TIME_WIDTH, SHORT_NAME] = [110, 8];
const REWARD_COLUMNS = ['rung', 'amount', 'currency', 'perk', 'item', 'chest', 'trigger', 'slot', 'city', 'name'];

const PRIZE: ExtraColumn = {
  name: 'prize',
  type: 'text',
  label: messages.pays,
  description: messages.paysHint,
  read: ({ key }) => sumUpRung(getResolver(), key),
};

const hasWallets = () => isSystemOn(getResolver(), 'wallets');

/** The rungs, with what each pays and when each player reaches it. */
export function Ladder({ event, entrants, shown }: { event: string; entrants: readonly Entrant[]; shown: number }) {
  const isPaid = hasWallets();
  const extraColumns = useMemo(() => {
    const times = entrants.map(({ key, label, entered }): ExtraColumn => {
      const read = (row: Row) => entered.at(shown)?.rungs.find((rung) => rung.key === row.key)?.seconds;
      const render = (row: Row) => {
        const seconds = read(row);
        if (seconds !== undefined) return t(formatDuration(seconds));
        return <span className="muted">{entered.length > 0 ? t(messages.notInTime) : '–'}</span>;
      };
      const description = messages.timeHint({ policy: label });
      return {
        name: `time of ${key}`,
        label: verbatim(label),
        description,
        unit: 'seconds',
        width: label.length > SHORT_NAME ? undefined : TIME_WIDTH,
        read,
        render,
      };
    });
    return isPaid ? [PRIZE, ...times] : times;
  }, [entrants, shown, isPaid]);
  const columns = ['name', 'slots', 'stars', ...extraColumns.map(({ name }) => name)];
  return (
    <Grid table="rungs" label={messages.ladder} parent={event} maxRows={MOST_ROWS} {...{ columns, extraColumns }} />
  );
}

/** The rows of `rewards` that pay in an event. */
export function Rewards({ event }: { event: string }) {
  const resolver = useResolver();
  if (!hasWallets()) return <p className="muted">{t(messages.needsWallets)}</p>;
  const [rung, city] = [resolver.keys('rungs', event).at(-1), resolver.keys('cities', event)[0]];
  const [currency = null] = resolver.keys('currencies');
  const seed =
    rung !== undefined ? { trigger: 'rung', rung, currency } : city !== undefined ? { city, currency } : undefined;
  return (
    <Section title={messages.rewards} description={messages.rewardsHint}>
      <Grid
        key={event}
        table="rewards"
        label={messages.rewards}
        where={({ key }) => findEventOfReward(getResolver(), key) === event}
        seed={seed}
        columns={REWARD_COLUMNS}
        maxRows={MOST_ROWS}
      />
    </Section>
  );
}
