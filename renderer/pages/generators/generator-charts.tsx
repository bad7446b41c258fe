import { parseAddress } from '#core/engine/project/address.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { nameStation } from '#core/game/lab/names.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import { manyColor, type Series } from '#renderer/base/charts/chart-types.ts';
import { stackSeries } from '#renderer/base/charts/series.ts';
import { Select } from '#renderer/base/controls/fields.tsx';
import { Notice, Section } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { PolicyPicker } from '#renderer/parts/preview/pickers.tsx';
import { useProblemsWithin } from '#renderer/parts/problems/store.ts';
import { messages } from './messages.ts';
import { choose, useReports, useView } from './store.ts';

const HEIGHT = 165;

/** Who carries the income when, and what each further one is worth. The selected generator's payback stands out. */
export function GeneratorCharts() {
  const resolver = useResolver();
  const { template, station } = useView();
  const { value, failure, isPending, slot, policy = '' } = useReports();
  const problems = useProblemsWithin('stations').filter(({ address }) => parseAddress(address).column === undefined);
  if (template === undefined) return null;
  if (slot === undefined) return <Notice>{t(messages.notPlaced)}</Notice>;
  // The preview below tells of it.
  if (failure) return null;
  const { generators = [], life = 0, lives = 1 } = value ?? {};
  const options = Array.from({ length: lives }, (_, at) => ({
    value: String(at),
    label: messages.life({ number: at + 1 }),
  }));
  const looks = generators.map((report, at) => ({
    report,
    look: { id: `generator${at}`, label: nameStation(resolver, report.key), color: manyColor(at) },
  }));
  const paybacks = looks.map(({ report, look }): Series => {
    const isFaint = station !== '' && station !== report.key;
    const color = isFaint ? `color-mix(in srgb, ${look.color} 45%, transparent)` : look.color;
    return { ...look, color, points: report.paybacks, isUnlisted: true };
  });
  return (
    <Section
      title={messages.title}
      actions={
        <>
          {lives > 1 && (
            <Select
              label={messages.whichLife}
              options={options}
              value={String(life)}
              onChange={(at) => choose({ life: Number(at) })}
            />
          )}
          <PolicyPicker />
        </>
      }
    >
      {problems.map(({ address, severity, message }) => (
        <Notice key={address + message.en} tone={severity}>
          {t(message)}
        </Notice>
      ))}
      <Chart
        title={messages.shares({ player: nameOfRow(resolver, 'policies', policy) })}
        x={{ label: messages.time, unit: 'seconds', isLog: true }}
        y={{ label: messages.share, unit: 'percent', max: 1 }}
        series={stackSeries(looks.map(({ report, look }) => ({ ...look, kind: 'area', points: report.shares })))}
        height={HEIGHT}
        isBusy={isPending}
      />
      <Chart
        title={messages.paybacks}
        x={{ label: messages.owned, unit: 'count' }}
        y={{ label: messages.payback, unit: 'seconds', isLog: true }}
        series={paybacks}
        height={HEIGHT}
        isBusy={isPending}
      />
    </Section>
  );
}
