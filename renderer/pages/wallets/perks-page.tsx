import { Sparkles } from 'lucide-react';
import { useMemo } from 'react';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { modifiers } from '#core/game/economy/modifier-tables.ts';
import type { PerkHistories } from '#core/game/wallet-lab/perk-worth.ts';
import { perks } from '#core/game/wallets/tables.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import type { Point, Series } from '#renderer/base/charts/chart-types.ts';
import { EmptyState, PageFrame, Section } from '#renderer/base/controls/layout.tsx';
import { UnfinishedNotice } from '#renderer/base/controls/left-out-notice.tsx';
import { JobProgress } from '#renderer/base/jobs/job-progress.tsx';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { Grid } from '#renderer/parts/grid/grid.tsx';
import { useOwner } from '#renderer/parts/grid/owner.ts';
import { FailureNotices } from '#renderer/parts/preview/parts.tsx';
import { PolicyPicker } from '#renderer/parts/preview/pickers.tsx';
import { listPlayers } from '#renderer/parts/preview/players.ts';
import { usePolicy } from '#renderer/parts/preview/store.ts';
import { reportWorker, SpanChoice, useSpanSeconds, weighingWorker } from './choices.tsx';
import { listColumns } from './columns.ts';
import { TIME_AXIS } from './currency-charts.tsx';
import { messages } from './messages.ts';
import { listPerkColumns } from './perk-columns.tsx';
import { Results, Split } from './split.tsx';
import { perkGainsJob, perksJob } from './wallets.job.ts';

const FIRST_COLUMNS = ['name', 'currency', 'cost', 'maxLevel'];
const EFFECT_COLUMNS = ['name', 'stat', 'operation', 'value', 'target', 'category', 'dish'];

function Effects({ perk, name }: { perk: string; name: string }) {
  const options = useMemo(
    () => ({
      where: (row: Readonly<Record<string, unknown>>) => row.condition === 'perk' && row.perk === perk,
      seed: { name, stat: 'price', target: 'all', condition: 'perk', perk },
    }),
    [perk, name],
  );
  return (
    <Section title={messages.whatItDoes({ name })} description={messages.whatItDoesHint}>
      <Grid key={perk} table={modifiers.name} columns={EFFECT_COLUMNS} maxRows={4} {...options} />
    </Section>
  );
}

interface LevelsProps {
  perk: string;
  name: string;
  played: readonly PerkHistories[] | undefined;
  isBusy: boolean;
}

function LevelsChart({ perk, name, played, isBusy }: LevelsProps) {
  const series = listPlayers(useResolver()).map(({ key, label, color }, at): Series => {
    const own = played?.find(({ policy }) => policy === key);
    const levels = own?.perks.find((each) => each.perk === perk)?.levels;
    const points: Point[] = own && levels ? [[0, 0], ...levels, [own.seconds, levels.at(-1)?.[1] ?? 0]] : [];
    return { id: `player${at}`, label, color, kind: 'step', points };
  });
  const y = { label: messages.level, unit: 'count' } as const;
  return <Chart title={messages.levelsOf({ name })} x={TIME_AXIS} {...{ y, series, isBusy }} height={150} />;
}

/** Each perk with when it comes and what it is worth, and beneath them what the selected one does. */
export function PerksPage() {
  const resolver = useResolver();
  const [policy, seconds] = [usePolicy(), useSpanSeconds()];
  const perk = useOwner(perks.name, { modifiers: 'perk' }) ?? resolver.keys(perks.name)[0];
  const histories = useJob(perksJob, { policies: resolver.keys('policies'), seconds }, 'present', reportWorker);
  const gains = useJob(perkGainsJob, policy === undefined ? undefined : { policy, seconds }, 'present', weighingWorker);
  const played = histories.value?.find((each) => each.policy === policy);
  const shownGains = gains.isPending ? undefined : gains.value;
  const grid = useMemo(() => {
    const extra = listPerkColumns(played, shownGains);
    const columns = listColumns(perks.name, [...FIRST_COLUMNS, ...extra.map(({ name }) => name)]);
    return <Grid table={perks.name} columns={columns} extraColumns={extra} />;
  }, [played, shownGains, resolver.schema]);
  const name = perk === undefined ? '' : nameOfRow(resolver, perks.name, perk);
  const actions = (
    <>
      <JobProgress label={messages.weighing} jobs={[gains]} worker={weighingWorker} />
      <PolicyPicker />
      <SpanChoice />
    </>
  );
  return (
    <PageFrame title={perks.label} description={messages.perksQuestion} actions={actions} isFlush>
      <Split
        top={<div className="fill column">{grid}</div>}
        bottomShare={44}
        bottom={
          <Results label={messages.selectedPerk}>
            <UnfinishedNotice />
            <FailureNotices
              failures={[histories.failure, gains.failure, ...(histories.value ?? []).map((each) => each.failure)]}
            />
            {perk === undefined ? (
              <EmptyState icon={Sparkles} title={messages.noPerks} hint={messages.noPerksHint} />
            ) : (
              <div className="wallet-pair is-uneven">
                <Effects perk={perk} name={name} />
                <LevelsChart perk={perk} name={name} played={histories.value} isBusy={histories.isPending} />
              </div>
            )}
          </Results>
        }
      />
    </PageFrame>
  );
}
