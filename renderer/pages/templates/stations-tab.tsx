import { ArrowLeft, ArrowRight, Plus, Trash2 } from 'lucide-react';
import { formatAmount, formatDuration } from '#core/base/text/format.ts';
import { addressOf, parseAddress } from '#core/engine/project/address.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { dishes, stations } from '#core/game/economy/tables.ts';
import { addStation, shiftStation, suggestDish } from '#core/game/templates/build.ts';
import { Button, IconButton } from '#renderer/base/controls/buttons.tsx';
import { Section } from '#renderer/base/controls/layout.tsx';
import { listRowOptions, Picker, type PickerOption } from '#renderer/base/controls/picker.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { select, useLocation } from '#renderer/base/state/location.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { CellField } from '#renderer/parts/field/cell-field.tsx';
import { storeCell } from '#renderer/parts/field/cell-state.ts';
import { Grid } from '#renderer/parts/grid/grid.tsx';
import { ProblemBadge } from '#renderer/parts/problems/problem-list.tsx';
import { useProblemsWithin } from '#renderer/parts/problems/store.ts';
import { deleteRows } from '#renderer/parts/references/delete-rows.tsx';
import { addAndSelect, NeedsDishes } from './dialogs.tsx';
import { messages } from './messages.ts';
import { listColumns } from './row-tabs.tsx';

export function StationsTab({ template }: { template: string }) {
  const resolver = useResolver();
  const keys = [...new Set(resolver.keys('stations', template))];
  const nextDish = suggestDish(resolver, template);
  const options = listRowOptions(resolver, 'dishes').map((option) => ({
    ...option,
    keywords: option.value,
    hint: `${t(dishes.columns.tier.label)} ${resolver.value(dishes, option.value, 'tier') ?? '–'}`,
  }));
  return (
    <>
      <div className="template-fields">
        {listColumns(resolver, 'templates').map((column) => {
          const address = addressOf('templates', template, column);
          return <CellField key={column} address={address} onFocus={() => select(address)} />;
        })}
      </div>
      <Section
        title={messages.stations}
        description={
          resolver.cell('templates', template, 'anyOrder')?.value === true ? undefined : messages.stationsHint
        }
        actions={
          <Button
            icon={Plus}
            disabled={nextDish === undefined}
            onClick={() =>
              addAndSelect(messages.addStation, 'stations', (project) => addStation(project, template, nextDish ?? ''))
            }
          >
            {t(messages.addStation)}
          </Button>
        }
      >
        <NeedsDishes />
        <div className="station-cards">
          {keys.map((key, index) => (
            <StationCard
              key={key}
              template={template}
              station={key}
              index={index}
              isLast={index === keys.length - 1}
              options={options}
            />
          ))}
        </div>
      </Section>
      {keys.length > 0 && (
        <Section title={messages.stationValues}>
          <Grid table="stations" parent={template} columns={listColumns(resolver, 'stations')} maxRows={12} />
        </Section>
      )}
    </>
  );
}

interface StationCardProps {
  template: string;
  station: string;
  index: number;
  isLast: boolean;
  options: readonly PickerOption[];
}

function StationCard({ template, station, index, isLast, options }: StationCardProps) {
  const resolver = useResolver();
  const address = addressOf('stations', station);
  const problems = useProblemsWithin(address);
  const isSelected = useLocation(
    ({ selection = '' }) => parseAddress(selection).table === 'stations' && parseAddress(selection).key === station,
  );
  const dish = resolver.value(stations, station, 'dish');
  const price =
    (resolver.value(dishes, dish ?? '', 'price') ?? Number.NaN) *
    (resolver.value(stations, station, 'scale') ?? Number.NaN);
  const seconds = resolver.value(dishes, dish ?? '', 'cookSeconds');
  const figures = [
    [messages.sellsFor, formatAmount(price)],
    [messages.cooksIn, seconds === undefined ? '–' : formatDuration(seconds)],
    [
      messages.opensFor,
      index === 0 ? messages.openAtStart : formatAmount(resolver.value(stations, station, 'openCost') ?? Number.NaN),
    ],
  ] as const;
  const shift = (by: -1 | 1) =>
    edit(by < 0 ? messages.moveEarlier : messages.moveLater, (project) =>
      shiftStation(new Resolver(project), template, station, by),
    );
  return (
    <fieldset
      className={`card station-card ${isSelected ? 'is-selected' : ''}`}
      aria-label={t(messages.station({ number: index + 1 }))}
      onFocus={() => isSelected || select(addressOf('stations', station, 'dish'))}
    >
      <div className="row station-tools">
        <span className="station-number">{index + 1}</span>
        <ProblemBadge problems={problems} />
        <span className="grow" />
        <IconButton icon={ArrowLeft} label={messages.moveEarlier} disabled={index === 0} onClick={() => shift(-1)} />
        <IconButton icon={ArrowRight} label={messages.moveLater} disabled={isLast} onClick={() => shift(1)} />
        <IconButton icon={Trash2} label={messages.removeStation} onClick={() => deleteRows('stations', [station])} />
      </div>
      <Picker
        label={messages.dishOfStation({ number: index + 1 })}
        options={options}
        value={dish}
        onChange={(key) => storeCell({ table: 'stations', key: station, column: 'dish' }, key)}
      />
      <dl>
        {figures.map(([label, value]) => (
          <div key={label.en}>
            <dt className="muted">{t(label)}</dt>
            <dd className="number">{t(value)}</dd>
          </div>
        ))}
      </dl>
    </fieldset>
  );
}
