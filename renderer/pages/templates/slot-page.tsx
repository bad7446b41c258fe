import './slot.css';
import { ChevronLeft, ChevronRight, MapPin, Store, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { type Address, addressOf } from '#core/engine/project/address.ts';
import { findRow } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { describePlace } from '#core/engine/typing/place-names.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { type CampaignSlot, readWorld } from '#core/game/progression/campaign.ts';
import { compareSlot } from '#core/game/templates/inheritance.ts';
import { Button, IconButton, Segmented } from '#renderer/base/controls/buttons.tsx';
import { EmptyState, PageFrame, Section } from '#renderer/base/controls/layout.tsx';
import { Picker } from '#renderer/base/controls/picker.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { select } from '#renderer/base/state/location.ts';
import { goToPage, goToTable } from '#renderer/base/state/navigation.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { useSubject } from '#renderer/base/state/subject.ts';
import { CellField } from '#renderer/parts/field/cell-field.tsx';
import { ProblemNotices } from '#renderer/parts/problems/problem-notices.tsx';
import { useProblemsWithin } from '#renderer/parts/problems/store.ts';
import { deleteRows } from '#renderer/parts/references/delete-rows.tsx';
import { assignTo } from '#renderer/parts/slots/assign-template.ts';
import { TEMPLATES_PAGE } from './dialogs.tsx';
import { messages } from './messages.ts';
import { describeSlot } from './reach-view.tsx';
import { listColumns } from './row-tabs.tsx';
import { ValueGroup } from './slot-values.tsx';

const FILTERS = [
  { value: 'all', label: messages.allValues },
  { value: 'changed', label: messages.onlyChanged },
] as const;

function findSlotOf(resolver: Resolver, { table, key = '' }: Address): string | undefined {
  if (table === 'cities') return resolver.keys('slots', key)[0];
  if (table === 'templates') return readWorld(resolver).slots.find(({ template }) => template === key)?.key;
  const slot = table === 'slots' ? key : table === 'overrides' && findRow(resolver.project, table, key)?.slot;
  return typeof slot === 'string' ? slot : undefined;
}

export function SlotPage() {
  const resolver = useResolver();
  const { slots, slotsByKey } = readWorld(resolver);
  const slot = slotsByKey.get(useSubject('slots', findSlotOf) ?? '') ?? slots[0];
  const [filter, setFilter] = useState<'all' | 'changed'>('all');
  if (!slot)
    return (
      <PageFrame title={messages.slot}>
        <EmptyState icon={MapPin} title={messages.noSlots} hint={messages.noSlotsHint}>
          <Button variant="primary" onClick={() => goToPage('world-map')}>
            {t(messages.openMap)}
          </Button>
        </EmptyState>
      </PageFrame>
    );
  const show = (key: string | undefined) => select(addressOf('slots', key));
  const [previous, next] = [slots[slot.order - 1], slots[slot.order + 1]];
  const options = slots.map((each) => ({
    value: each.key,
    label: describeSlot(resolver, each),
    hint: each.name,
    keywords: String(each.id),
  }));
  return (
    <PageFrame
      title={`${slot.name} · ${nameOfRow(resolver, 'cities', slot.city)}`}
      description={messages.slotAbout}
      actions={
        <>
          <IconButton
            icon={ChevronLeft}
            label={messages.previousSlot}
            disabled={!previous}
            onClick={() => show(previous?.key)}
          />
          <Picker label={messages.slot} options={options} value={slot.key} onChange={show} />
          <IconButton icon={ChevronRight} label={messages.nextSlot} disabled={!next} onClick={() => show(next?.key)} />
          <Button
            icon={Store}
            disabled={!slot.template}
            onClick={() => goToPage(TEMPLATES_PAGE, addressOf('templates', slot.template))}
          >
            {t(messages.openTemplate)}
          </Button>
        </>
      }
    >
      <SlotFields key={slot.key} slot={slot.key} />
      <SlotValues key={`values ${slot.key}`} slot={slot} filter={filter} onFilter={setFilter} />
    </PageFrame>
  );
}

function SlotFields({ slot }: { slot: string }) {
  const resolver = useResolver();
  const address = addressOf('slots', slot);
  const problems = useProblemsWithin(address).filter((problem) => problem.address === address);
  const columns = listColumns(resolver, 'slots').filter((column) => column !== 'id' && column !== 'position');
  return (
    <>
      <ProblemNotices problems={problems} />
      <div className="template-fields slot-fields">
        {columns.map((column) => (
          <CellField
            key={column}
            address={addressOf('slots', slot, column)}
            onPick={column === 'template' ? (template) => assignTo([slot], template) : undefined}
          />
        ))}
      </div>
    </>
  );
}

function SlotValues({
  slot,
  filter,
  onFilter,
}: {
  slot: CampaignSlot;
  filter: 'all' | 'changed';
  onFilter(filter: 'all' | 'changed'): void;
}) {
  const resolver = useResolver();
  const { groups, strays } = compareSlot(resolver, slot.key);
  const shown = groups
    .map((group) => ({
      ...group,
      values: group.values.filter(({ state }) => filter === 'all' || state !== 'inherited'),
    }))
    .filter(({ values }) => values.length > 0);
  const count = resolver.keys('overrides', slot.key).length;
  return (
    <>
      <Section
        title={messages.values}
        description={count === 0 ? messages.allInherited : messages.overrideCount({ count })}
        actions={<Segmented label={messages.show} options={FILTERS} value={filter} onChange={onFilter} />}
      >
        {shown.length > 0 && (
          <table className="report slot-values">
            <thead>
              <tr>
                <th>{t(messages.value)}</th>
                <th>{t(messages.template)}</th>
                <th>{t(messages.inSlot)}</th>
                <td />
              </tr>
            </thead>
            {shown.map((group) => (
              <ValueGroup
                key={`${filter} ${group.table} ${group.key}`}
                slot={slot.key}
                group={group}
                startsOpen={filter === 'changed'}
              />
            ))}
          </table>
        )}
      </Section>
      {strays.length > 0 && (
        <Section title={messages.strays} description={messages.straysHint}>
          {strays.map(({ key, address }) => (
            <div key={key} className="row">
              <Button variant="link" onClick={() => goToTable(addressOf('overrides', key, 'address'))}>
                {typeof address === 'string' ? t(describePlace(resolver, address)) : key}
              </Button>
              <IconButton icon={Undo2} label={messages.revert} onClick={() => deleteRows('overrides', [key])} />
            </div>
          ))}
        </Section>
      )}
    </>
  );
}
