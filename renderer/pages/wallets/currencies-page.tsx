import { Gem } from 'lucide-react';
import { formatAmount } from '#core/base/text/format.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { items } from '#core/game/economy/modifier-tables.ts';
import type { Account, Accounts } from '#core/game/wallet-lab/accounts.ts';
import { addGems } from '#core/game/wallet-lab/starters.ts';
import { currencies, rewards } from '#core/game/wallets/tables.ts';
import { Select } from '#renderer/base/controls/fields.tsx';
import { PageFrame, Stat } from '#renderer/base/controls/layout.tsx';
import { UnfinishedNotice } from '#renderer/base/controls/left-out-notice.tsx';
import { listRowOptions } from '#renderer/base/controls/picker.tsx';
import { useCompared } from '#renderer/base/jobs/use-compared.ts';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { select } from '#renderer/base/state/location.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { Grid } from '#renderer/parts/grid/grid.tsx';
import { useOwner } from '#renderer/parts/grid/owner.ts';
import { describeAmountChange } from '#renderer/parts/preview/changes.ts';
import { FailureNotices, Figure, PlayerName, Report } from '#renderer/parts/preview/parts.tsx';
import { PolicyPicker } from '#renderer/parts/preview/pickers.tsx';
import { listPlayers } from '#renderer/parts/preview/players.ts';
import { usePolicy } from '#renderer/parts/preview/store.ts';
import { reportWorker, SpanChoice, useSpanSeconds } from './choices.tsx';
import { listColumns } from './columns.ts';
import { BalanceChart, DailyCharts } from './currency-charts.tsx';
import { FlowDiagram } from './flow-diagram.tsx';
import { messages } from './messages.ts';
import { OutcomeStat } from './outcome-stat.tsx';
import { Results, Split, TableTabs } from './split.tsx';
import { Starter } from './starters.tsx';
import { accountsJob, allAccountsJob } from './wallets.job.ts';

const FIGURES = ['earnedADay', 'spentADay', 'leftAtEnd'] as const;
const REWARD_COLUMNS = ['name', 'trigger', 'currency', 'amount', 'chest', 'item', 'perk'];

function measure(accounts: Accounts | undefined, currency: string) {
  const account: Account | undefined = accounts?.accounts.find((each) => each.currency === currency);
  if (!accounts || !account) return undefined;
  const { earned, spent, balance } = account;
  return { account, earnedADay: earned / accounts.days, spentADay: spent / accounts.days, leftAtEnd: balance };
}

function EveryPlayer({ everyone, currency }: { everyone: readonly Accounts[] | undefined; currency: string }) {
  const headings = FIGURES.map((figure) => messages[figure]);
  return (
    <Report label={messages.everyPlayer} headings={[messages.player, ...headings]} numbers={headings}>
      {listPlayers(useResolver()).map((player) => {
        const own = measure(
          everyone?.find(({ policy, failure }) => policy === player.key && !failure),
          currency,
        );
        return (
          <tr key={player.key}>
            <th scope="row">
              <PlayerName player={player} />
            </th>
            {FIGURES.map((figure) => (
              <Figure key={figure} value={own ? formatAmount(own[figure]) : '–'} exact={own?.[figure]} />
            ))}
          </tr>
        );
      })}
    </Report>
  );
}

function CurrencyResults({ currency }: { currency: string }) {
  const resolver = useResolver();
  const [policy, seconds] = [usePolicy(), useSpanSeconds()];
  const input = policy === undefined ? undefined : { policy, seconds };
  const { now, old, failure, isBusy } = useCompared(accountsJob, input, 'ghost', reportWorker);
  const everyone = useJob(allAccountsJob, { policies: resolver.keys('policies'), seconds });
  const [own, before] = [measure(now, currency), measure(old, currency)];
  const name = nameOfRow(resolver, currencies.name, currency);
  return (
    <>
      <UnfinishedNotice />
      <FailureNotices failures={[failure, ...[now, ...(everyone.value ?? [])].map((each) => each?.failure)]} />
      {policy === undefined && <p className="muted">{t(messages.noPlayers)}</p>}
      {now && own && now.seconds > 0 ? (
        <>
          <dl className="stats" aria-busy={isBusy}>
            {FIGURES.map((figure) => (
              <Stat
                key={figure}
                label={messages[figure]}
                value={formatAmount(own[figure])}
                change={describeAmountChange(own[figure], before?.[figure])}
                exact={own[figure]}
              />
            ))}
            <OutcomeStat now={now} old={old} />
          </dl>
          <FlowDiagram account={own.account} days={now.days} />
          <div className="wallet-pair">
            <DailyCharts account={own.account} periodDays={now.periodDays} name={name} isBusy={isBusy} />
            <BalanceChart everyone={everyone.value} currency={currency} name={name} isBusy={everyone.isPending} />
            <div aria-busy={everyone.isPending}>
              <EveryPlayer everyone={everyone.value} currency={currency} />
            </div>
          </div>
        </>
      ) : (
        isBusy && (
          <p className="muted late" aria-busy>
            {t(messages.playing)}
          </p>
        )
      )}
    </>
  );
}

/** Where each currency comes from and goes, over the tables that say so. */
export function CurrenciesPage() {
  const resolver = useResolver();
  const options = listRowOptions(resolver, currencies.name);
  const currency = useOwner(currencies.name, { rewards: 'currency', items: 'currency' }) ?? options[0]?.value;
  const actions = currency !== undefined && (
    <>
      <Select
        label={messages.currency}
        options={options}
        value={currency}
        onChange={(key) => select(addressOf(currencies.name, key))}
      />
      <PolicyPicker />
      <SpanChoice />
    </>
  );
  const results =
    currency === undefined ? (
      <Starter
        icon={Gem}
        title={messages.noCurrency}
        hint={messages.gemsHint}
        action={messages.addGems}
        add={addGems}
      />
    ) : (
      <CurrencyResults currency={currency} />
    );
  const listGrid = (table: string, first: string[]) => (
    <Grid key={table} table={table} columns={listColumns(table, first)} />
  );
  return (
    <PageFrame title={currencies.label} description={messages.currenciesQuestion} actions={actions} isFlush>
      <Split
        top={<Results label={messages.flows}>{results}</Results>}
        bottomShare={36}
        bottom={
          <TableTabs
            first={currency === undefined ? currencies.name : rewards.name}
            tabs={[
              { table: rewards.name, label: rewards.label, content: listGrid(rewards.name, REWARD_COLUMNS) },
              { table: currencies.name, label: currencies.label, content: listGrid(currencies.name, ['name']) },
              { table: items.name, label: items.label, content: listGrid(items.name, ['name', 'currency', 'cost']) },
            ]}
          />
        }
      />
    </PageFrame>
  );
}
