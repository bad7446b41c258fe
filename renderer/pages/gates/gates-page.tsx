import './gates.css';
import { Flag, Plus } from 'lucide-react';
import { useState } from 'react';
import { addressOf } from '#core/engine/project/address.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { readCampaign } from '#core/game/progression/campaign.ts';
import { addGate, triggerAt } from '#core/game/progression/gate-edits.ts';
import { findTopLevel, listStops, placeGates } from '#core/game/progression/gates.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { Field } from '#renderer/base/controls/fields.tsx';
import { AddressLink, EmptyState, FailureNotice, PageFrame } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { goTo } from '#renderer/base/state/navigation.ts';
import { getProject, getResolver, useResolver } from '#renderer/base/state/project.ts';
import { PolicyPicker } from '#renderer/parts/preview/pickers.tsx';
import { useCampaign } from '#renderer/parts/preview/store.ts';
import { GateRow } from './gate-row.tsx';
import { messages } from './messages.ts';
import { Timeline } from './timeline.tsx';

const COLUMN_WIDTHS = ['22%', '76px', 'auto', '56px', '48px', '104px', '32px'];

function NameDialog({ onSubmit }: { onSubmit(name: string): void }) {
  const [name, setName] = useState('');
  return (
    <Dialog
      title={messages.addGate}
      submit={{ label: messages.addGate, isDisabled: !name, onSubmit: () => onSubmit(name) }}
    >
      <Field label={messages.feature} hint={messages.featureHint}>
        <input className="input" onChange={({ target }) => setName(target.value.trim())} />
      </Field>
    </Dialog>
  );
}

/** A new gate opens just after the last one, from where it can be dragged. */
async function askAddGate(): Promise<void> {
  const name = await openDialog<string>((close) => <NameDialog onSubmit={close} />);
  if (name === undefined) return;
  const stops = listStops(getResolver()).filter(({ slot }) => slot);
  const latest = placeGates(getResolver()).findLast(({ stop }) => stop)?.stop?.slotsCompleted ?? 0;
  const trigger = triggerAt(stops[latest + 1] ?? stops.at(-1), 'slot') ?? { playerLevel: 1 };
  const { key } = addGate(getProject(), name, trigger);
  if (await edit(messages.addGate, (project) => addGate(project, name, trigger).project)) goTo(addressOf('gates', key));
}

export function GatesPage() {
  const resolver = useResolver();
  const times = useCampaign();
  const gates = placeGates(resolver);
  const { slots } = readCampaign(resolver);
  const pacing = times.value;
  const starts = pacing?.slots ?? [];
  const elapsed = pacing ? [...starts.map((slot) => slot.startPlaySeconds), pacing.playSeconds] : [];
  const clock = pacing ? [...starts.map((slot) => slot.startSeconds), pacing.seconds] : [];
  const slotOptions = slots.map(({ key, id, name, city }) => ({
    value: key,
    label: t(messages.slotInCity({ slot: name, city: nameOfRow(resolver, 'cities', city) })),
    hint: String(id ?? ''),
  }));
  // Rows that kept re-sorting themselves would slip from under the pointer.
  const order = resolver.keys('gates');
  const listed = gates.toSorted((a, b) => order.indexOf(a.key) - order.indexOf(b.key));
  const top = findTopLevel(resolver);
  const addButton = (
    <Button icon={Plus} onClick={askAddGate}>
      {t(messages.addGateCommand)}
    </Button>
  );

  return (
    <PageFrame
      title={messages.gates}
      description={messages.gatesHint}
      actions={
        gates.length > 0 && (
          <>
            <PolicyPicker />
            {addButton}
          </>
        )
      }
    >
      {gates.length === 0 ? (
        <EmptyState icon={Flag} title={messages.noGates} hint={messages.noGatesHint}>
          {addButton}
        </EmptyState>
      ) : (
        <>
          {times.failure && <FailureNotice failure={times.failure} />}
          <div className="column">
            <Timeline gates={gates} elapsed={elapsed} isBusy={times.isPending} />
            <p className="muted gate-key">
              <span className="slot">●</span> {t(messages.atSlot)} <span className="playerLevel">◆</span>{' '}
              {t(messages.atLevel)} · {t(messages.dragHint)}
            </p>
          </div>
          <table className="report gate-table">
            <colgroup>
              {COLUMN_WIDTHS.map((width) => (
                <col key={width} style={{ width }} />
              ))}
            </colgroup>
            <thead>
              <tr>
                <th>{t(messages.feature)}</th>
                <th colSpan={2}>{t(messages.unlocksAt)}</th>
                <th className="number">{t(messages.id)}</th>
                <th className="number">{t(messages.atLevel)}</th>
                <th className="number">{t(messages.playTime)}</th>
                <td />
              </tr>
            </thead>
            {listed.map((gate) => (
              <GateRow
                key={gate.key}
                gate={gate}
                playSeconds={elapsed[gate.stop?.slotsCompleted ?? -1]}
                clockSeconds={clock[gate.stop?.slotsCompleted ?? -1]}
                slotOptions={slotOptions}
              />
            ))}
          </table>
          <p className="muted">
            {top !== undefined && t(messages.topLevel({ top }))}{' '}
            <AddressLink address="settings.playerLevel">{t(messages.editLevelFormula)}</AddressLink>
          </p>
        </>
      )}
    </PageFrame>
  );
}
