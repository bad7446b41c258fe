import { useDeferredValue, useMemo, useState } from 'react';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { addRound, findNextRound, type RoundOptions } from '#core/game/progression/add-round.ts';
import { DEFAULT_FILL } from '#core/game/progression/auto-fill.ts';
import { readCampaign } from '#core/game/progression/campaign.ts';
import { cities } from '#core/game/progression/tables.ts';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { Field, Select } from '#renderer/base/controls/fields.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { getResolver, useProject } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';
import { MixFields } from './mix-fields.tsx';
import { ProposalTable } from './proposal-table.tsx';
import { selectAll } from './selection.ts';

function RoundDialog({ onSubmit }: { onSubmit(options: RoundOptions): void }) {
  const project = useProject();
  const campaign = readCampaign(getResolver());
  const round = findNextRound(campaign);
  const { seed, leastGap } = DEFAULT_FILL;
  const [options, setOptions] = useState<RoundOptions>({ source: round - 1, skin: '', seed, leastGap });
  const shown = useDeferredValue(options);
  const draft = useMemo(() => new Resolver(addRound(project, shown)), [project, shown]);
  const added = readCampaign(draft).cities.filter((city) => city.round === round);
  const sources = [...new Set(campaign.cities.map((city) => city.round))];
  return (
    <Dialog
      title={messages.addRound({ round })}
      description={messages.addRoundHint({ cities: added.length, slots: added.flatMap(({ slots }) => slots).length })}
      size="full"
      submit={{ label: messages.addRound({ round }), onSubmit: () => onSubmit(options) }}
    >
      <div className="map-fields">
        <Field label={cities.columns.skin.label}>
          <input
            className="input"
            placeholder={t(messages.skinExample)}
            onChange={({ target }) => setOptions({ ...options, skin: target.value.trim() })}
          />
        </Field>
        <Field label={messages.copyFrom}>
          <Select
            label={messages.copyFrom}
            options={sources.map((source) => ({ value: String(source), label: messages.round({ round: source }) }))}
            value={String(options.source)}
            onChange={(source) => setOptions({ ...options, source: Number(source) })}
          />
        </Field>
        <MixFields mix={options} onChange={setOptions} />
      </div>
      <ProposalTable resolver={draft} cities={added} />
    </Dialog>
  );
}

export async function askAddRound(): Promise<void> {
  const options = await openDialog<RoundOptions>((close) => <RoundDialog onSubmit={close} />);
  const round = findNextRound(readCampaign(getResolver()));
  if (!options || !(await edit(messages.addRound({ round }), (project) => addRound(project, options)))) return;
  selectAll(
    'cities',
    readCampaign(getResolver()).cities.flatMap((city) => (city.round === round ? city.key : [])),
  );
}
