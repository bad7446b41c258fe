import { useMemo, useState } from 'react';
import type { Text } from '#core/base/text/text.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { applyFill, DEFAULT_FILL, type FillProposal, proposeFill } from '#core/game/progression/auto-fill.ts';
import { groupRounds, readWorld } from '#core/game/progression/campaign.ts';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { Checkbox, Field, Select } from '#renderer/base/controls/fields.tsx';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { getResolver, useResolver } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';
import { MixFields } from './mix-fields.tsx';
import { ProposalTable } from './proposal-table.tsx';
import { getWorld, listSlotsInSelection } from './selection.ts';

interface Scope {
  readonly label: Text | string;
  readonly slots: readonly string[];
}

/** What could be filled, the likeliest first. */
function listScopes(): Scope[] {
  const campaign = getWorld();
  const keysOf = (slots: readonly { key: string }[]) => slots.map(({ key }) => key);
  const scopes = [
    { label: messages.selectedSlots, slots: listSlotsInSelection() },
    { label: messages.blankSlots, slots: keysOf(campaign.slots.filter(({ template }) => template === undefined)) },
    { label: messages.allSlots, slots: keysOf(campaign.slots) },
    ...groupRounds(campaign).map(({ round, event, cities }) => ({
      label: event === undefined ? messages.round({ round }) : nameOfRow(getResolver(), 'events', event),
      slots: cities.flatMap(({ slots }) => keysOf(slots)),
    })),
  ];
  return scopes.filter(({ slots }) => slots.length > 0);
}

function FillDialog({ scopes, onSubmit }: { scopes: readonly Scope[]; onSubmit(proposal: FillProposal): void }) {
  const resolver = useResolver();
  const [scope, setScope] = useState(0);
  const [options, setOptions] = useState(DEFAULT_FILL);
  const slots = scopes[scope]?.slots;
  const proposal = useMemo(
    () => proposeFill(resolver, slots ?? [], options),
    [resolver, resolver.project, slots, options],
  );
  const { changes, pinned, tooSoon } = proposal;
  const inScope = new Set(slots);
  return (
    <Dialog
      title={messages.autoFill}
      description={messages.autoFillHint}
      size="full"
      submit={{
        label: messages.changeSlots({ count: changes.length }),
        isDisabled: changes.length === 0,
        onSubmit: () => onSubmit(proposal),
      }}
    >
      <div className="map-fields">
        <Field label={messages.fillWhat}>
          <Select
            label={messages.fillWhat}
            options={scopes.map((each, at) => ({
              value: String(at),
              label: `${t(each.label)} (${each.slots.length})`,
            }))}
            value={String(scope)}
            onChange={(value) => setScope(Number(value))}
          />
        </Field>
        <MixFields mix={options} onChange={setOptions} />
        <Checkbox
          label={messages.keepLocal}
          checked={options.keepsLocal}
          onChange={(keepsLocal) => setOptions({ ...options, keepsLocal })}
        />
      </div>
      {tooSoon.length > 0 && <Notice tone="warning">{t(messages.tooSoon({ count: tooSoon.length }))}</Notice>}
      {pinned.length > 0 && <Notice>{t(messages.pinned({ count: pinned.length }))}</Notice>}
      <ProposalTable
        resolver={resolver}
        cities={readWorld(resolver).cities.filter((city) => city.slots.some(({ key }) => inScope.has(key)))}
        picks={new Map(changes.map(({ slot, template }) => [slot.key, template]))}
      />
    </Dialog>
  );
}

export async function askAutoFill(): Promise<void> {
  const scopes = listScopes();
  const proposal = await openDialog<FillProposal>((close) => <FillDialog scopes={scopes} onSubmit={close} />);
  if (proposal) await edit(messages.autoFill, (project) => applyFill(project, proposal));
}
