import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { targets } from '#core/game/targets/tables.ts';
import type { Metric, Target } from '#core/game/targets/targets.ts';
import { Field, NumberInput, Select } from '#renderer/base/controls/fields.tsx';
import { listRowOptions } from '#renderer/base/controls/picker.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { usePolicy, useSlotInView } from '#renderer/parts/preview/store.ts';
import { useKeptState } from './kept-state.ts';
import { messages } from './messages.ts';

const OTHER = '';
const METRICS = targets.columns.metric.choices.filter(({ value }) => value !== 'upgradeLevel');

/** One of the project's targets, or any metric of the restaurant in view, a city or the campaign; and its controls. */
export function useMeasure() {
  const resolver = useResolver();
  const policy = usePolicy();
  const { slot } = useSlotInView();
  const known = resolver.rows(targets);
  const [picked, setPicked] = useKeptState<string | undefined>('target', undefined);
  const [metric, setMetric] = useKeptState<Metric>('metric', 'seconds');
  const [place, setWhere] = useKeptState<string>('where', 'slot');
  const where = place.startsWith('.') && !resolver.keys('cities').includes(place.slice(1)) ? 'slot' : place;
  const [atSeconds, setAtSeconds] = useKeptState<number>('atSeconds', 0);
  const chosen = picked === OTHER ? undefined : (known.find(({ key }) => key === picked) ?? known[0]);

  const other: Target | undefined =
    policy === undefined || slot === undefined
      ? undefined
      : {
          ...{ key: OTHER, name: t(METRICS.find(({ value }) => value === metric)?.label ?? metric), metric, policy },
          slot: where === 'slot' ? slot : null,
          city: where.startsWith('.') ? where.slice(1) : null,
          ...{ atSeconds: atSeconds || null, min: 0, max: null, upgrade: null, versus: null },
        };
  const places = [
    { value: 'slot', label: nameOfRow(resolver, 'slots', slot ?? '') },
    { value: 'campaign', label: messages.wholeCampaign },
    ...listRowOptions(resolver, 'cities').map(({ value, label }) => ({ value: `.${value}`, label })),
  ];
  const controls = (
    <>
      <Field label={messages.measure}>
        <Select
          label={messages.measure}
          options={[
            ...known.map(({ key, name }) => ({ value: key, label: name })),
            { value: OTHER, label: messages.otherMetric },
          ]}
          value={chosen?.key ?? OTHER}
          onChange={setPicked}
        />
      </Field>
      {!chosen && (
        <>
          <Field label={targets.columns.metric.label}>
            <Select<Metric>
              label={targets.columns.metric.label}
              options={METRICS}
              value={metric}
              onChange={setMetric}
            />
          </Field>
          <Field label={messages.where}>
            <Select label={messages.where} options={places} value={where} onChange={setWhere} />
          </Field>
          <Field label={messages.at}>
            <NumberInput
              value={atSeconds}
              onChange={setAtSeconds}
              min={0}
              max={targets.columns.atSeconds.max}
              unit="seconds"
            />
          </Field>
        </>
      )}
    </>
  );
  return { target: chosen ?? other, hasRange: chosen !== undefined, controls };
}
