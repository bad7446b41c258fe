import type { Schema } from '#core/engine/systems/schema.ts';
import { ENCODINGS } from '#core/tools/sheets/decode.ts';
import { Field, NumberInput, Select } from '#renderer/base/controls/fields.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { messages } from './messages.ts';
import type { ImportChoices, ImportPreview } from './sheets.job.ts';
import { TargetFields } from './target-fields.tsx';

/** No sheet can have this name. */
const GUESSED = '';

export interface ChoiceFieldsProps {
  schema: Schema;
  preview: ImportPreview;
  choices: ImportChoices;
  onChange(changed: ImportChoices): void;
}

/** What was said of one header or table means nothing for another. */
const FRESH_COLUMNS: ImportChoices = { mapping: undefined, key: undefined };
const FRESH_HEADER: ImportChoices = { ...FRESH_COLUMNS, headerRow: undefined, firstRow: undefined };

export function SourceFields({ schema, preview, choices, onChange }: ChoiceFieldsProps) {
  const { sheets, views } = preview;
  const view = views.length === 1 ? views[0] : undefined;
  const sheet = choices.sheet ?? view?.sheet;
  const table = choices.table ?? view?.table ?? '';
  const isOneSheet = sheets.length > 0 && (views.length <= 1 || choices.sheet !== undefined);
  return (
    <div className="import-fields">
      {sheets.length > 1 && (
        <Field label={messages.sheet}>
          <Select
            label={messages.sheet}
            value={sheet ?? GUESSED}
            options={[
              { value: GUESSED, label: messages.matchingSheets },
              ...sheets.map((name) => ({ value: name, label: name })),
            ]}
            onChange={(name) => onChange({ ...FRESH_HEADER, sheet: name || undefined, table: undefined })}
          />
        </Field>
      )}
      {isOneSheet && (
        <>
          <TargetFields
            key={sheet}
            schema={schema}
            table={table}
            onChange={(name) => onChange({ ...FRESH_COLUMNS, sheet, table: name })}
          />
          <Field label={messages.headerRow}>
            <NumberInput
              isInteger
              min={1}
              value={choices.headerRow ?? (view?.header.namesRow ?? 0) + 1}
              onChange={(headerRow) => onChange({ ...FRESH_HEADER, sheet, headerRow })}
            />
          </Field>
          <Field label={messages.firstRow}>
            <NumberInput
              isInteger
              min={1}
              value={choices.firstRow ?? (view?.header.firstDataRow ?? 1) + 1}
              onChange={(firstRow) => onChange({ sheet, firstRow })}
            />
          </Field>
        </>
      )}
      <FormatFields preview={preview} choices={choices} onChange={onChange} />
    </div>
  );
}

/** How the file's numbers and letters are written. */
export function FormatFields({ preview: { sheets, text }, choices, onChange }: Omit<ChoiceFieldsProps, 'schema'>) {
  return (
    <>
      {sheets.length > 0 && (
        <Field label={messages.decimalMark}>
          <Select
            label={messages.decimalMark}
            value={choices.decimalMark ?? GUESSED}
            options={[
              { value: GUESSED, label: messages.automatic },
              { value: '.', label: '1,234.5' },
              { value: ',', label: '1.234,5' },
            ]}
            onChange={(mark) => onChange({ decimalMark: mark || undefined })}
          />
        </Field>
      )}
      {(text || sheets.length === 0) && (
        <Field label={messages.encoding}>
          <Select
            label={messages.encoding}
            value={choices.encoding ?? ENCODINGS.find((known) => known === text?.encoding) ?? GUESSED}
            options={[
              { value: GUESSED, label: t(messages.automatic) },
              ...ENCODINGS.map((value) => ({ value, label: value.toUpperCase() })),
            ]}
            onChange={(encoding) => onChange({ ...FRESH_COLUMNS, encoding: encoding || undefined })}
          />
        </Field>
      )}
    </>
  );
}
