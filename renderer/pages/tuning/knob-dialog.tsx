import { useState } from 'react';
import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { formatNumber } from '#core/base/text/format.ts';
import { createKeyMaker } from '#core/engine/edits/keys.ts';
import { insertRows } from '#core/engine/edits/rows.ts';
import {
  addressOf,
  type CellAddress,
  formatAddress,
  isCellAddress,
  parseAddress,
} from '#core/engine/project/address.ts';
import type { Row } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { describePlace, nameFailure } from '#core/engine/typing/place-names.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { listNumbers, readKnob, readWholeValue } from '#core/game/tuning/knobs.ts';
import { suggestBounds } from '#core/game/tuning/scale.ts';
import { knobs } from '#core/game/tuning/tables.ts';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { Field, NumberInput, Select } from '#renderer/base/controls/fields.tsx';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { PickerList, type PickerOption } from '#renderer/base/controls/picker.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';

const EXCERPT = 14;
/** These renumber slots and change no pacing, so they are not offered. */
const ID_SETTINGS = ['settings.idOffset', 'settings.idStride'];

/** What a knob could turn in a cell: its whole value, or one of the numbers in its formula. */
export function listTurnable(resolver: Resolver, written: string | undefined) {
  const address = parseAddress(written ?? '');
  const cell = isCellAddress(address) ? resolver.cell(address.table, address.key, address.column) : undefined;
  if (!cell || cell.source === 'derived' || resolver.schema.tables.get(address.table)?.editorOnly) return [];
  const source = cell.formula ?? '';
  const whole = readWholeValue(resolver, address as CellAddress);
  const parts = listNumbers(source).map(({ start, end, value }, at) => {
    const excerpt = `${start > EXCERPT ? '…' : ''}${source.slice(Math.max(0, start - EXCERPT), end + EXCERPT)}${end + EXCERPT < source.length ? '…' : ''}`;
    return { parameter: at + 1, value, label: messages.numberIn({ value, excerpt }) };
  });
  if (whole === undefined) return parts;
  return [
    {
      parameter: 0,
      value: whole,
      label: (source === '' ? messages.wholeValue : messages.wholeValueOfFormula)({ value: formatNumber(whole) }),
    },
    ...parts,
  ];
}

function KnobDialog({ address, onDone }: { address: CellAddress; onDone(row: Row): void }) {
  const resolver = getResolver();
  const column = resolver.schema.tables.get(address.table)?.columns.get(address.column);
  const choices = listTurnable(resolver, formatAddress(address));
  const suggest = (at: number) => {
    const { parameter = 0, value = 0 } = choices[at] ?? {};
    const bounds = suggestBounds(value, parameter === 0 && column?.type === 'integer');
    const limits = parameter === 0 ? column : undefined;
    const least = limits?.min ?? (limits?.above ?? -Infinity) + bounds.step;
    return {
      at,
      parameter: parameter || null,
      ...bounds,
      min: Math.max(bounds.min, least),
      max: Math.min(bounds.max, limits?.max ?? Infinity),
    };
  };
  const [{ at, ...draft }, setDraft] = useState(() => suggest(0));
  const heading = t(column?.label ?? address.column);
  const [name, setName] = useState(
    address.key === '' ? heading : `${nameOfRow(resolver, address.table, address.key)}: ${heading}`,
  );
  const key = createKeyMaker(resolver.project, knobs.name)([address.key, address.column].filter(Boolean).join('_'));
  const row = { key, name, address: formatAddress(address), ...draft };
  const fault = catchFailure(() => readKnob(resolver, { ...row, held: false }));
  return (
    <Dialog
      title={messages.makeKnobTitle({ address: describePlace(resolver, address) })}
      description={messages.knobHint}
      submit={{
        label: messages.addKnobStep,
        isDisabled: fault instanceof Failure,
        onSubmit: () => onDone({ ...row, parameter: row.parameter ?? undefined }),
      }}
    >
      <Field label={knobs.columns.name.label}>
        <input className="input" value={name} onChange={({ target }) => setName(target.value)} />
      </Field>
      <Field label={messages.whatToTurn}>
        <Select
          label={messages.whatToTurn}
          options={choices.map(({ label }, each) => ({ value: String(each), label }))}
          value={String(at)}
          onChange={(picked) => setDraft(suggest(Number(picked)))}
        />
      </Field>
      <div className="row">
        {(['min', 'max', 'step'] as const).map((bound) => (
          <Field key={bound} label={knobs.columns[bound].label}>
            <NumberInput
              value={draft[bound]}
              unit={draft.parameter === null ? column?.unit : undefined}
              min={bound === 'step' ? Number.MIN_VALUE : undefined}
              onChange={(value) => setDraft({ at, ...draft, [bound]: value })}
            />
          </Field>
        ))}
      </div>
      {fault instanceof Failure && <Notice tone="error">{t(nameFailure(getResolver(), fault))}</Notice>}
    </Dialog>
  );
}

export async function addKnob(written: string | undefined): Promise<void> {
  const address = parseAddress(written ?? '');
  const row =
    isCellAddress(address) && (await openDialog<Row>((close) => <KnobDialog address={address} onDone={close} />));
  if (!row) return;
  const stored = Object.fromEntries(Object.entries(row).filter(([, value]) => value !== undefined)) as Row;
  await edit(messages.addKnobStep, (project) => insertRows(project, knobs.name, [stored]));
}

export async function pickAndAddKnob(): Promise<void> {
  const resolver = getResolver();
  const settings = [...(resolver.schema.tables.get('settings')?.columns.values() ?? [])].map(({ name, label }) => ({
    value: addressOf('settings', '', name),
    label: t(label),
    hint: name,
  }));
  const segments = resolver.keys('curveSegments').map((key) => ({
    value: addressOf('curveSegments', key, 'value'),
    label: key,
    hint: resolver.cell('curveSegments', key, 'value')?.formula,
  }));
  const options = [...settings, ...segments].filter(
    ({ value }) => !ID_SETTINGS.includes(value) && listTurnable(resolver, value).length > 0,
  );
  const picked = await openDialog<PickerOption>((close) => (
    <Dialog title={messages.addKnobStep} isBare>
      <PickerList options={options} placeholder={messages.pickCell} onPick={close} />
    </Dialog>
  ));
  if (picked) await addKnob(picked.value);
}
