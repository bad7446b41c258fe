import { type Audience, shipsToColumn } from '#core/engine/schema/ships-to.ts';
import { Field, Select } from '#renderer/base/controls/fields.tsx';

/** To ship to all is to say nothing. */
export function ShipsToField({
  value,
  onChange,
}: {
  value: Audience | undefined;
  onChange(value: Audience | undefined): void;
}) {
  const { label, description, choices } = shipsToColumn;
  return (
    <Field label={label} hint={description}>
      <Select
        label={label}
        options={choices}
        value={value ?? 'all'}
        onChange={(picked) => onChange(picked === 'all' ? undefined : picked)}
      />
    </Field>
  );
}
