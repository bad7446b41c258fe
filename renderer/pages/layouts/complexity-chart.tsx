import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { layoutZones } from '#core/game/layout/tables.ts';
import { listCities } from '#core/game/progression/slot-view.ts';
import { cities } from '#core/game/progression/tables.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import { EmptyState } from '#renderer/base/controls/layout.tsx';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';
import { complexityJob } from './summaries.job.ts';

const FIGURES = [
  ['zones', layoutZones.label],
  ['pads', messages.stations],
  ['meanWalk', messages.walkCells],
  ['density', messages.density],
] as const;

function nameCity(index: number): string {
  const key = listCities(getResolver())[Math.round(index)] ?? '';
  return nameOfRow(getResolver(), cities.name, key);
}

export function ComplexityChart() {
  const { value, isPending } = useJob(complexityJob, null);
  if (value?.length === 0) return <EmptyState title={messages.noSlotsHaveLayouts} />;
  return (
    <div className="layout-complexity scroll">
      <Chart
        title={messages.complexityTitle}
        height={Math.max(115, Math.round(innerHeight * 0.35) - 135)}
        x={{ label: messages.cityIndex, unit: 'count', describe: nameCity }}
        y={{ label: messages.meanOfCity }}
        isBusy={isPending}
        series={FIGURES.map(([id, label]) => ({
          id,
          label,
          points: value?.map((city) => [city.index, city[id]] as const) ?? [],
        }))}
      />
    </div>
  );
}
