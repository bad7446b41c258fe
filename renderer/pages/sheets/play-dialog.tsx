import { useMemo, useState } from 'react';
import { formatAmount, formatDuration } from '#core/base/text/format.ts';
import type { Text } from '#core/base/text/text.ts';
import type { Column, Table } from '#core/engine/schema/descriptor.ts';
import { messages as reasons } from '#core/game/playable/messages.ts';
import { findPlayingTemplate, playTable } from '#core/game/playable/play-table.ts';
import {
  canPlayClicker,
  guessPlayedTable,
  guessRoles,
  listNumberColumns,
  listPlayableTables,
  listTextColumns,
  type Roles,
  readPlayedRows,
} from '#core/game/playable/roles.ts';
import { templates } from '#core/game/progression/tables.ts';
import { tycoonSystem } from '#core/game/tycoon/system.ts';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { Field, Select } from '#renderer/base/controls/fields.tsx';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { goToTable } from '#renderer/base/state/navigation.ts';
import { getResolver, useResolver } from '#renderer/base/state/project.ts';
import { notify } from '#renderer/base/state/toasts.ts';
import { findSelectedTable } from '#renderer/parts/grid/selected.ts';
import { pickSlot } from '#renderer/parts/preview/store.ts';
import { playMessages as messages } from './play-messages.ts';

const MAX_REASONS_SHOWN = 20;

function Consequence({ roles: { table, isClicker }, count }: { roles: Roles; count: number }) {
  const resolver = useResolver();
  const isOn = resolver.schema.systems.includes(tycoonSystem);
  const template = isOn ? findPlayingTemplate(resolver, table) : undefined;
  const adds = isClicker
    ? messages.addsClicker
    : resolver.storedRows('slots').length > 0
      ? messages.addsLast
      : messages.adds;
  return (
    <p role="status">
      {!isOn && !isClicker && `${t(messages.switchesOn({ name: tycoonSystem.label }))} `}
      {t(
        template === undefined
          ? adds({ count })
          : messages.updates({ name: resolver.value(templates, template, 'name') || template }),
      )}
    </p>
  );
}

function PlayDialog({ first, onDone }: { first: Table; onDone(roles: Roles): void }) {
  const resolver = useResolver();
  const tables = listPlayableTables(resolver);
  const [roles, setRoles] = useState(() => guessRoles(resolver, first));
  const findTable = (wanted: string) => tables.find(({ name }) => name === wanted) ?? first;
  const table = findTable(roles.table);
  const { played, unplayed } = useMemo(() => readPlayedRows(resolver, roles), [resolver, resolver.project, roles]);
  const labels = roles.isClicker
    ? { ...messages, price: messages.output, time: messages.outputTime, cost: messages.firstCost }
    : messages;
  const drawRole = (role: Exclude<keyof Roles, 'table' | 'isClicker'>, columns: readonly Column[], none?: Text) => (
    <Field label={labels[role]}>
      <Select
        label={labels[role]}
        value={roles[role] ?? ''}
        options={[
          ...columns.map(({ name, label }) => ({ value: name, label })),
          ...(none ? [{ value: '', label: none }] : []),
        ]}
        onChange={(name) => setRoles({ ...roles, [role]: name || undefined })}
      />
    </Field>
  );
  const numbers = listNumberColumns(table);
  return (
    <Dialog
      title={messages.title}
      description={roles.isClicker ? messages.clickerHint : messages.hint}
      size="wide"
      submit={{ label: messages.play, isDisabled: played.length === 0, onSubmit: () => onDone(roles) }}
    >
      <div className="play-fields">
        <Field label={messages.table}>
          <Select
            label={messages.table}
            value={table.name}
            options={tables.map(({ name, label }) => ({ value: name, label }))}
            onChange={(name) => setRoles(guessRoles(resolver, findTable(name)))}
          />
        </Field>
        {canPlayClicker(resolver) && (
          <Field label={messages.kind}>
            <Select
              label={messages.kind}
              value={roles.isClicker ? 'asClicker' : 'asRestaurant'}
              options={(['asRestaurant', 'asClicker'] as const).map((value) => ({ value, label: messages[value] }))}
              onChange={(kind) => setRoles({ ...roles, isClicker: kind === 'asClicker' })}
            />
          </Field>
        )}
        {roles.isClicker && drawRole('growth', numbers, messages.usualGrowth)}
        {roles.isClicker && drawRole('manager', numbers, messages.noManager)}
      </div>
      <div className="play-fields">
        {drawRole('name', listTextColumns(table), messages.byKey)}
        {drawRole('price', numbers)}
        {drawRole('time', numbers, messages.oneSecond)}
        {drawRole('cost', numbers)}
      </div>
      {played.length === 0 ? (
        <Notice tone="error">{t(reasons.noRows)}</Notice>
      ) : (
        <>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <section className="play-rows" tabIndex={0} aria-label={t(messages.rows)}>
            {played.map(({ key, name, price, seconds, cost }) => (
              <div key={key} className="play-fields">
                <span className="clip">{name}</span>
                <span>{formatAmount(price)}</span>
                <span>{t(formatDuration(seconds))}</span>
                <span>{formatAmount(cost ?? 0)}</span>
              </div>
            ))}
          </section>
          <Consequence roles={roles} count={played.length} />
        </>
      )}
      {unplayed.length > 0 && (
        <Notice tone="warning">
          <p>{t(messages.unplayed({ count: resolver.keys(table.name).length - played.length }))}</p>
          {unplayed.slice(0, MAX_REASONS_SHOWN).map(({ key, name, reason }) => (
            <p key={key}>{t(messages.unplayedRow({ name, reason }))}</p>
          ))}
        </Notice>
      )}
    </Dialog>
  );
}

/** The likeliest to hold dishes or generators, of the tables with these names or else of all. */
export function findTableToPlay(names?: readonly string[]): Table | undefined {
  const tables = listPlayableTables(getResolver()).filter(({ name }) => names?.includes(name) ?? true);
  return guessPlayedTable(getResolver(), tables);
}

export const canPlay = () => listPlayableTables(getResolver()).length > 0;

/** Asks which table and columns to play, and makes a restaurant of them in one undo step. */
export async function showPlay(
  first = findTableToPlay([findSelectedTable()?.name ?? '']) ?? findTableToPlay(),
): Promise<void> {
  const roles = first && (await openDialog<Roles>((close) => <PlayDialog first={first} onDone={close} />));
  if (!roles) return;
  let slot = '';
  await edit(messages.title, (project) => {
    const played = playTable(project, roles, getLanguage());
    slot = played.slot;
    return played.project;
  });
  if (!getResolver().keys('slots').includes(slot)) return;
  goToTable(roles.table);
  pickSlot(slot);
  notify(messages.done({ name: getResolver().schema.tables.get(roles.table)?.label ?? roles.table }));
}
