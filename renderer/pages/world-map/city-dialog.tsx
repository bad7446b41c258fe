import { useState } from 'react';
import type { Text } from '#core/base/text/text.ts';
import { patchRows } from '#core/engine/edits/rows.ts';
import type { JsonObject } from '#core/engine/project/project.ts';
import { nameAsWritten } from '#core/engine/typing/row-names.ts';
import { addCity } from '#core/game/progression/arrange.ts';
import type { CampaignCity } from '#core/game/progression/campaign.ts';
import { describeStray, findStrayCities } from '#core/game/progression/rounds.ts';
import { cities } from '#core/game/progression/tables.ts';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { Checkbox, Field, NumberInput } from '#renderer/base/controls/fields.tsx';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { getProject, getResolver } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';
import { getCursor, getWorld, selectSpots } from './selection.ts';

type CityCells = Pick<CampaignCity, 'name' | 'round' | 'skin' | 'tutorial'>;

interface CityDialogProps {
  title: Text;
  description?: Text;
  action: Text;
  initial: CityCells;
  /** The event that the city is in, which has no rounds and no tutorial. */
  event: string | undefined;
  /** The campaign's cities, with this one in its place. */
  arrange(city: CampaignCity): readonly CampaignCity[];
  /** With only the cells that were changed, so that a formula in another survives. */
  onSubmit(changed: JsonObject): void;
}

function CityDialog({ title, description, action, initial, event, arrange, onSubmit }: CityDialogProps) {
  const [city, setCity] = useState(initial);
  const { name, round, skin, tutorial } = cities.columns;
  const listStrays = (cells: CityCells) =>
    findStrayCities(arrange({ ...cells, key: '', event, index: 0, slots: [] }).filter((each) => !each.event));
  const known = new Set(listStrays(initial).map((each) => each.city.key));
  const stray = listStrays(city).find(({ city: { key } }) => key === '' || !known.has(key));
  const submit = () => {
    const cells = { name: city.name.trim(), round: city.round, skin: city.skin.trim(), tutorial: city.tutorial };
    const changed = Object.entries(cells).filter(([column, value]) => value !== initial[column as keyof CityCells]);
    onSubmit(Object.fromEntries(changed.map(([column, value]) => [column, value || undefined])));
  };
  return (
    <Dialog
      title={title}
      description={description}
      submit={{ label: action, onSubmit: submit, isDisabled: city.name.trim() === '' }}
    >
      <Field label={name.label}>
        <input
          className="input"
          value={city.name}
          onChange={({ target }) => setCity({ ...city, name: target.value })}
        />
      </Field>
      {!event && (
        <Field label={round.label} hint={round.description}>
          <NumberInput value={city.round} min={1} isInteger onChange={(value) => setCity({ ...city, round: value })} />
        </Field>
      )}
      {stray && <Notice tone="warning">{t(describeStray(stray))}</Notice>}
      <Field label={skin.label} hint={skin.description}>
        <input
          className="input"
          value={city.skin}
          onChange={({ target }) => setCity({ ...city, skin: target.value })}
        />
      </Field>
      {!event && (
        <Checkbox
          label={tutorial.label}
          checked={city.tutorial}
          onChange={(on) => setCity({ ...city, tutorial: on })}
        />
      )}
    </Dialog>
  );
}

/** Adds a city after the one that the cursor is in, or else at the campaign's end. */
export async function askAddCity(): Promise<void> {
  const [campaign, cursor] = [getWorld(), getCursor()];
  const at = cursor?.table === 'slots' ? campaign.slotsByKey.get(cursor.key)?.city : cursor?.key;
  const after = campaign.cities.find(({ key }) => key === at) ?? campaign.cities.findLast(({ event }) => !event);
  const cells = await openDialog<JsonObject>((close) => (
    <CityDialog
      title={messages.addCity}
      description={after && messages.comesAfter({ city: after.name })}
      action={messages.addCity}
      event={after?.event}
      initial={{ name: '', round: after?.round ?? 1, skin: after?.skin ?? '', tutorial: false }}
      arrange={(added) => campaign.cities.flatMap((each) => (each === after ? [each, added] : each))}
      onSubmit={close}
    />
  ));
  if (!cells) return;
  const { key } = addCity(getProject(), String(cells.name), after?.key);
  const isAdded = await edit(messages.addCity, (project) => {
    const added = addCity(project, String(cells.name), after?.key);
    return patchRows(added.project, 'cities', [[added.key, cells]]);
  });
  if (isAdded) selectSpots({ table: 'cities', key });
}

export async function askEditCity(key: string): Promise<void> {
  const city = getWorld().cities.find((each) => each.key === key);
  if (!city) return;
  const cells = await openDialog<JsonObject>((close) => (
    <CityDialog
      title={messages.changeCity}
      action={messages.apply}
      initial={{ ...city, name: nameAsWritten(getResolver(), 'cities', key) }}
      event={city.event}
      arrange={(edited) => getWorld().cities.map((each) => (each.key === key ? edited : each))}
      onSubmit={close}
    />
  ));
  if (cells) await edit(messages.changeCity, (project) => patchRows(project, 'cities', [[key, cells]]));
}
