import { X } from 'lucide-react';
import { isFormula, type Json } from '#core/engine/project/project.ts';
import { IconButton } from '#renderer/base/controls/buttons.tsx';
import { Select } from '#renderer/base/controls/fields.tsx';
import { listRowOptions, Picker, type PickerOption } from '#renderer/base/controls/picker.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { useAssets } from '../assets/store.ts';
import { listFileOptions } from '../assets/thumbnail.tsx';
import { type CellState, storeCell } from './cell-state.ts';
import { messages } from './messages.ts';

/** Whether the cell is picked rather than typed. A formula, or a value of the wrong kind, needs its text shown. */
export function hasChoiceControl({ format, column, cell, stored }: CellState): boolean {
  if (column.derived || cell.formula !== undefined || isFormula(stored)) return false;
  if (format.type === 'boolean') return stored === undefined || typeof stored === 'boolean';
  if (format.target === undefined && format.choices === undefined && !column.isFile) return false;
  return stored === undefined || (format.type === 'list' ? Array.isArray(stored) : typeof stored === 'string');
}

export function ChoiceControl({
  label,
  state: { address, format, cell, column },
  onPick,
}: {
  label: string;
  state: CellState;
  onPick?(key: string): void;
}) {
  // It lists the files to pick from.
  useAssets((state) => state.assets);
  const store = (value: Json | undefined) => storeCell(address, value);
  if (format.type === 'boolean') {
    return (
      <input
        type="checkbox"
        aria-label={label}
        checked={cell.value === true}
        onChange={({ target }) => store(target.checked)}
      />
    );
  }
  const options: PickerOption[] =
    format.choices?.map((choice) => ({ value: choice.value, label: t(choice.label) })) ??
    (column.isFile ? listFileOptions() : listRowOptions(getResolver(), format.target ?? ''));

  if (format.type === 'list') {
    const items: readonly Json[] = Array.isArray(cell.value) ? cell.value : [];
    const without = (item: Json) => items.filter((other) => other !== item);
    return (
      <div className="row wrap">
        {[...new Set(items)].map((item) => {
          const name = options.find(({ value }) => value === item)?.label ?? String(item);
          return (
            <span key={String(item)} className="cell-field-chip">
              {name}
              <IconButton
                icon={X}
                label={messages.remove({ name })}
                onClick={() => store(without(item).length > 0 ? without(item) : undefined)}
              />
            </span>
          );
        })}
        <Picker
          label={label}
          placeholder={messages.addItem}
          options={options.filter(({ value }) => !items.includes(value))}
          value={undefined}
          onChange={(key) => store([...items, key])}
        />
      </div>
    );
  }

  const value = typeof cell.value === 'string' ? cell.value : '';
  const canBeBlank = value === '' || !(format.required || format.default !== undefined);
  const isKnown = value === '' || options.some((option) => option.value === value);
  const all = [
    ...(canBeBlank ? [{ value: '', label: t(messages.none) }] : []),
    ...(isKnown ? [] : [{ value, label: value }]),
    ...options,
  ];
  const Control = format.choices ? Select : Picker;
  return (
    <Control
      label={label}
      options={all}
      value={value}
      onChange={(picked: string) => (picked && onPick ? onPick(picked) : store(picked || undefined))}
    />
  );
}
