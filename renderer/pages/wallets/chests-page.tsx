import { Copy, Package } from 'lucide-react';
import { useMemo } from 'react';
import { formatDuration } from '#core/base/text/format.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { DROP_RUNS, type DropWaits } from '#core/game/wallet-lab/drop-waits.ts';
import { publishOdds, readOdds } from '#core/game/wallet-lab/published-odds.ts';
import { addChest } from '#core/game/wallet-lab/starters.ts';
import { chests, drops } from '#core/game/wallets/tables.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { AddressLink, Notice, PageFrame, Section } from '#renderer/base/controls/layout.tsx';
import { LeftOutNotice } from '#renderer/base/controls/left-out-notice.tsx';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { getResolver, useResolver } from '#renderer/base/state/project.ts';
import { notify, reportError } from '#renderer/base/state/toasts.ts';
import { Grid } from '#renderer/parts/grid/grid.tsx';
import type { ExtraColumn } from '#renderer/parts/grid/options.ts';
import { useOwner } from '#renderer/parts/grid/owner.ts';
import { FailureNotices, Figure, Report } from '#renderer/parts/preview/parts.tsx';
import { PolicyPicker } from '#renderer/parts/preview/pickers.tsx';
import { usePolicy } from '#renderer/parts/preview/store.ts';
import { reportWorker, SpanChoice, useSpanSeconds } from './choices.tsx';
import { listColumns } from './columns.ts';
import { messages } from './messages.ts';
import { Starter } from './starters.tsx';
import { dropWaitsJob } from './wallets.job.ts';

const LUCKS = ['p10', 'p50', 'p90'] as const;

const ODDS_COLUMNS = (['base', 'withPity'] as const).map(
  (kind): ExtraColumn => ({
    name: `odds.${kind}`,
    label: messages[`${kind}Odds`],
    description: messages[`${kind}OddsHelp`],
    unit: 'percent',
    read: ({ key, chest }) => readOdds(getResolver(), String(chest)).odds.find((each) => each.key === key)?.[kind],
  }),
);
const DROP_COLUMNS = [
  ...['perk', 'item', 'currency', 'givesChest', 'amount', 'weight', 'rare'],
  ...ODDS_COLUMNS.map(({ name }) => name),
];

function Waits({ chest, played, isBusy }: { chest: string; played: DropWaits | undefined; isBusy: boolean }) {
  const resolver = useResolver();
  const player = nameOfRow(resolver, 'policies', usePolicy() ?? '');
  const odds = readOdds(resolver, chest).odds.filter(({ base }) => base > 0);
  const headings = LUCKS.map((luck) => messages[luck]);
  const tell = (seconds: number | undefined) => {
    if (seconds === undefined || !played) return '–';
    return Number.isFinite(seconds)
      ? formatDuration(seconds)
      : messages.over({ time: formatDuration(played.lastSeconds) });
  };
  const isUnopened = !isBusy && played && !played.failure && !odds.some(({ key }) => played.waits.has(key));
  return (
    <Section title={messages.timeToDrop} description={messages.timeToDropHint({ runs: DROP_RUNS, player })}>
      {isUnopened ? (
        <Notice>{t(messages.neverOpens({ player }))}</Notice>
      ) : (
        <div aria-busy={isBusy}>
          <Report label={messages.timeToDrop} headings={[messages.drop, ...headings]} numbers={headings}>
            {odds.map(({ key, name }) => (
              <tr key={key}>
                <th scope="row">
                  <AddressLink address={`${drops.name}.${key}`}>{name}</AddressLink>
                </th>
                {LUCKS.map((luck) => (
                  <Figure key={luck} value={tell(played?.waits.get(key)?.[luck])} />
                ))}
              </tr>
            ))}
          </Report>
        </div>
      )}
    </Section>
  );
}

function Published({ chest }: { chest: string }) {
  const words = publishOdds(useResolver(), chest).map(t).join('\n');
  const copy = () => navigator.clipboard.writeText(`${words}\n`).then(() => notify(messages.copied), reportError);
  const actions = (
    <Button icon={Copy} onClick={copy}>
      {t(messages.copy)}
    </Button>
  );
  return (
    <Section title={messages.published} description={messages.publishedHint} actions={actions}>
      <p className="card chest-odds">{words}</p>
    </Section>
  );
}

/** The chests, and of the selected one its drops, their odds and how long each takes to come. */
export function ChestsPage() {
  const resolver = useResolver();
  const [policy, seconds] = [usePolicy(), useSpanSeconds()];
  const chest = useOwner(chests.name, { drops: 'chest' }) ?? resolver.keys(chests.name)[0];
  const input = policy === undefined || chest === undefined ? undefined : { policy, seconds };
  const { value: played, failure, isPending } = useJob(dropWaitsJob, input, 'present', reportWorker);
  const chestGrid = useMemo(() => {
    const opened: ExtraColumn = {
      name: 'play.opened',
      label: messages.opened,
      description: messages.openedHelp,
      read: ({ key }) => (played && !played.failure ? (played.opened.get(key) ?? 0) : undefined),
    };
    return (
      <Grid
        table={chests.name}
        columns={listColumns(chests.name, ['name', 'currency', 'cost', opened.name])}
        extraColumns={[opened]}
        maxRows={5}
      />
    );
  }, [played, resolver.schema]);
  const { odds = [], leftOut } = chest === undefined ? {} : readOdds(resolver, chest);
  const actions = (
    <>
      <PolicyPicker />
      <SpanChoice />
    </>
  );
  return (
    <PageFrame title={chests.label} description={messages.chestsQuestion} actions={actions}>
      {chestGrid}
      {chest === undefined ? (
        <Starter
          icon={Package}
          title={messages.noChests}
          hint={messages.chestHint}
          action={messages.addChest}
          add={addChest}
        />
      ) : (
        <Section title={messages.dropsOf({ name: nameOfRow(resolver, chests.name, chest) })}>
          <Grid
            table={drops.name}
            parent={chest}
            columns={listColumns(drops.name, DROP_COLUMNS)}
            extraColumns={ODDS_COLUMNS}
            maxRows={8}
          />
          <LeftOutNotice leftOut={leftOut} />
          <FailureNotices failures={[failure, played?.failure]} />
        </Section>
      )}
      {chest !== undefined && odds.some(({ base }) => base > 0) && (
        <div className="wallet-pair">
          <Waits chest={chest} played={played} isBusy={isPending} />
          {leftOut?.length === 0 && <Published chest={chest} />}
        </div>
      )}
    </PageFrame>
  );
}
