import './ids.css';
import { useState } from 'react';
import { formatAmount } from '#core/base/text/format.ts';
import { patchRows } from '#core/engine/edits/rows.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { SINGLE_KEY } from '#core/engine/project/project.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { readCampaign } from '#core/game/progression/campaign.ts';
import {
  encodeId,
  findIdLimit,
  type IdEncoding,
  listClashes,
  listTracks,
  surveyIds,
} from '#core/game/progression/ids.ts';
import { progressionSettings } from '#core/game/progression/tables.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { Field, NumberInput } from '#renderer/base/controls/fields.tsx';
import { AddressLink, PageFrame, Section, Stat } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { Decoder, showOnMap } from './decoder.tsx';
import { messages } from './messages.ts';
import { RangeTable, Verdict } from './ranges.tsx';

const SETTINGS = [
  { part: 'offset', name: 'idOffset' },
  { part: 'stride', name: 'idStride' },
] as const;

export function IdsPage() {
  const resolver = useResolver();
  const campaign = readCampaign(resolver);
  /** What has been typed but not applied. The page shows its result, and the project is untouched meanwhile. */
  const [trial, setTrial] = useState<Partial<IdEncoding>>({});
  const fields = SETTINGS.map(({ part, name }) => {
    const column = progressionSettings.columns[name];
    const stored = resolver.value(progressionSettings, SINGLE_KEY, name);
    const cell = resolver.cell('settings', SINGLE_KEY, name);
    return { part, name, column, stored, cell, value: trial[part] ?? stored ?? column.default };
  });
  const [offset = 0, stride = 0] = fields.map(({ value }) => value);
  const encoding = { offset, stride };
  const changed = fields.filter(({ value, stored }) => value !== stored);
  const tracks = listTracks(resolver, encoding);
  const limit = findIdLimit(tracks);
  const survey = surveyIds(campaign, encoding, limit);
  const clashes = listClashes(tracks);
  const moved = tracks.flatMap(({ campaign, encoding }) =>
    campaign.slots.filter((slot) => slot.id !== encodeId(encoding, slot.cityIndex, slot.position)),
  ).length;

  const apply = async () => {
    const cells = Object.fromEntries(changed.map(({ name, value }) => [name, value]));
    if (await edit(messages.changeEncoding, (project) => patchRows(project, 'settings', [[SINGLE_KEY, cells]])))
      setTrial({});
  };

  return (
    <PageFrame title={messages.idEncoding} description={messages.idEncodingHint}>
      <form
        className="card stack"
        aria-label={t(messages.idEncoding)}
        onSubmit={(event) => {
          event.preventDefault();
          apply();
        }}
      >
        <code className="id-formula">{t(messages.formula({ offset, stride }))}</code>
        <div className="id-fields">
          {fields.map(({ part, column, cell, value }) => (
            <Field
              key={part}
              label={column.label}
              hint={cell?.formula ? messages.replacesFormula({ formula: cell.formula }) : column.description}
              error={cell?.fault?.text}
            >
              <NumberInput
                value={value}
                min={column.min}
                max={Number.MAX_SAFE_INTEGER}
                isInteger
                onChange={(typed) => setTrial({ ...trial, [part]: typed })}
              />
            </Field>
          ))}
        </div>
        <dl className="stats">
          <Stat label={messages.firstId} value={String(offset + 1)} />
          <Stat label={messages.highestId} value={campaign.slots.length > 0 ? String(survey.highestId) : '–'} />
          <Stat label={messages.collisions} value={String(survey.collisions.length + clashes.length)} />
          <Stat label={messages.spareInFullest} value={String(Math.max(0, stride - survey.leastStride))} />
          <Stat
            label={messages.spareCities}
            value={formatAmount(survey.spareCities)}
            exact={t(messages.spareCitiesHint({ count: survey.spareCities, limit }))}
          />
        </dl>
        <Verdict survey={survey} clashes={clashes} onStride={(least) => setTrial({ ...trial, stride: least })} />
        <div className="row">
          <Button type="submit" variant="primary" disabled={changed.length === 0}>
            {t(messages.apply)}
          </Button>
          <Button disabled={changed.length === 0} onClick={() => setTrial({})}>
            {t(messages.reset)}
          </Button>
          {changed.length > 0 && <span className="warning-text">{t(messages.notApplied({ count: moved }))}</span>}
        </div>
      </form>
      <Section title={messages.decode}>
        <Decoder tracks={tracks} onJump={({ key }) => showOnMap('slots', key)} />
      </Section>
      {campaign.cities.length > 0 && (
        <Section title={messages.ranges}>
          <RangeTable survey={survey} encoding={encoding} />
        </Section>
      )}
      {tracks.map(
        ({ event, campaign, encoding }) =>
          event !== undefined && (
            <Section
              key={event}
              title={messages.eventRanges({ event: nameOfRow(resolver, 'events', event) })}
              actions={
                <AddressLink address={addressOf('events', event, 'idOffset')}>
                  {t(messages.eventOffset({ offset: encoding.offset }))}
                </AddressLink>
              }
            >
              <RangeTable survey={surveyIds(campaign, encoding)} encoding={encoding} />
            </Section>
          ),
      )}
    </PageFrame>
  );
}
