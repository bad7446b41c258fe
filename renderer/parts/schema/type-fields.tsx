import { useDeferredValue, useMemo } from 'react';
import { isSingleTable } from '#core/engine/project/address.ts';
import type { Column } from '#core/engine/schema/descriptor.ts';
import { customColumns } from '#core/engine/schema/meta-tables.ts';
import { Field, Select } from '#renderer/base/controls/fields.tsx';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { getProject, getResolver } from '#renderer/base/state/project.ts';
import {
  type ColumnDraft,
  changeUnit,
  countMisfits,
  gatherChoices,
  isNumericDraft,
  startDraft,
  valueTypeOf,
} from './column-draft.ts';
import { messages } from './messages.ts';

const { columns: fields } = customColumns;

interface TypeFieldsProps {
  table: string;
  column: Column | undefined;
  draft: ColumnDraft;
  update(changes: Partial<ColumnDraft>): void;
}

/** A column's type with whatever that type needs, and a warning if values would not fit it. */
export function TypeFields({ table, column, draft, update }: TypeFieldsProps) {
  const { type, item, target, unit } = draft;
  const choices = useDeferredValue(draft.choices);
  const misfits = useMemo(() => {
    const typed = { ...startDraft(getProject(), column), type, item, target, unit, choices };
    const lacksTarget = valueTypeOf(typed) === 'reference' && target === '';
    return column && !lacksTarget ? countMisfits(getProject(), table, column.name, typed) : 0;
  }, [table, column, type, item, target, unit, choices]);
  const retype = (changes: Partial<ColumnDraft>) => {
    const needsChoices = column && draft.choices === '' && valueTypeOf({ ...draft, ...changes }) === 'enum';
    update(needsChoices ? { ...changes, choices: gatherChoices(getProject(), table, column.name) } : changes);
  };
  const targets = [...getResolver().schema.tables.values()]
    .filter(
      ({ name, isUnlisted }) => !isSingleTable(name) && !isUnlisted && !['tables', 'columns', 'notes'].includes(name),
    )
    .map(({ name, label }) => ({ value: name, label }));

  return (
    <>
      <div className="schema-pair">
        <Field label={fields.type.label}>
          <Select
            label={fields.type.label}
            options={fields.type.choices}
            value={type}
            onChange={(picked) => retype({ type: picked })}
          />
        </Field>
        {type === 'list' && (
          <Field label={fields.item.label}>
            <Select
              label={fields.item.label}
              options={fields.item.choices}
              value={item}
              onChange={(picked) => retype({ item: picked })}
            />
          </Field>
        )}
        {valueTypeOf(draft) === 'reference' && (
          <Field label={fields.target.label}>
            <Select
              label={fields.target.label}
              options={[{ value: '', label: messages.chooseTable }, ...targets]}
              value={target}
              onChange={(picked) => update({ target: picked })}
            />
          </Field>
        )}
        {isNumericDraft(draft) && (
          <Field label={fields.unit.label}>
            <Select<ColumnDraft['unit']>
              label={fields.unit.label}
              options={[{ value: '', label: messages.plainNumber }, ...fields.unit.choices]}
              value={unit}
              onChange={(picked) => update(changeUnit(draft, picked))}
            />
          </Field>
        )}
      </div>
      {valueTypeOf(draft) === 'enum' && (
        <Field label={fields.choices.label} hint={messages.choicesHint}>
          <textarea
            className="input"
            rows={4}
            value={draft.choices}
            onChange={(event) => update({ choices: event.target.value })}
          />
        </Field>
      )}
      {misfits > 0 && <Notice tone="warning">{t(messages.misfits({ count: misfits }))}</Notice>}
    </>
  );
}
