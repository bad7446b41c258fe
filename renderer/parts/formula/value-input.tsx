import { useRef, useState } from 'react';
import type { Text } from '#core/base/text/text.ts';
import { CellFault } from '#core/engine/formula/fault.ts';
import type { CellAddress } from '#core/engine/project/address.ts';
import { isFormula, type Json } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Column } from '#core/engine/schema/descriptor.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { isFormulaText, readEntry, writeEntry } from '#core/engine/typing/typed-text.ts';
import { closeBrackets } from '#core/tools/assist/brackets.ts';
import { tryFormula } from '#core/tools/assist/trial.ts';
import { displayCell, isNumeric, plainValueOf } from '#core/tools/grid/display.ts';
import { Select } from '#renderer/base/controls/fields.tsx';
import { listRowOptions, Picker } from '#renderer/base/controls/picker.tsx';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';
import { passHistoryKeys } from '#renderer/base/state/history-keys.ts';
import { FormulaEditor } from './formula-editor.tsx';
import { FormulaResult } from './formula-result.tsx';

/** A cell for reading: rounded, and with other rows by their names. */
export function describeValue(resolver: Resolver, { table, key, column: name }: CellAddress): string {
  const [column, cell] = [resolver.schema.tables.get(table)?.columns.get(name), resolver.cell(table, key, name)];
  if (!column || !cell) return '';
  const { target } = column;
  if (typeof cell.value === 'boolean') return cell.value ? '✓' : '–';
  if (target === undefined || cell.fault || cell.value === null) return displayCell(column, cell, getLanguage());
  return [cell.value]
    .flat()
    .map((each) => nameOfRow(resolver, target, String(each)))
    .join(', ');
}

interface ValueInputProps {
  label: Text | string;
  /** Where the value is read: the project, or the view from a slot. */
  resolver: Resolver;
  at: CellAddress;
  /** What has been put there in place of what it would inherit, if anything. A formula is edited as one. */
  own: Json | undefined;
  placeholder?: Text;
  /** `undefined` is a blank. */
  onCommit(value: Json | undefined): void;
}

/**
 * A cell's value, for an editor that decides for itself where a new one goes: to a slot's override, say, or to every
 * dish of a tier. It reads as 1.2K, and shows every digit while it has the focus.
 */
export function ValueInput(props: ValueInputProps) {
  const { label, resolver, at, own, onCommit } = props;
  const column = resolver.schema.tables.get(at.table)?.columns.get(at.column);
  const cell = resolver.cell(at.table, at.key, at.column);
  if (!column || !cell) return null;
  const value = plainValueOf(cell);
  if (isFormula(own) || !['boolean', 'enum', 'reference'].includes(column.type)) {
    const written = writeEntry(column, isFormula(own) ? own : value);
    return (
      <TypedValue
        {...props}
        column={column}
        written={written}
        shown={describeValue(resolver, at)}
        fault={cell.fault?.text}
      />
    );
  }
  if (column.type === 'boolean')
    return (
      <input
        type="checkbox"
        aria-label={t(label)}
        checked={value === true}
        onChange={({ target }) => onCommit(target.checked)}
      />
    );
  if (column.type === 'enum')
    return <Select label={label} options={column.choices ?? []} value={String(value)} onChange={onCommit} />;
  const options = listRowOptions(resolver, column.target ?? '');
  return (
    <Picker label={label} options={options} value={value === null ? undefined : String(value)} onChange={onCommit} />
  );
}

interface TypedValueProps extends ValueInputProps {
  column: Column;
  written: string;
  shown: string;
  fault: Text | undefined;
}

function TypedValue({ label, resolver, at, onCommit, placeholder, column, written, shown, fault }: TypedValueProps) {
  const [typed, setTyped] = useState<string>();
  const [edited, setEdited] = useState<string>();
  const [isFocused, setIsFocused] = useState(false);
  const isAllSelected = useRef(false);
  const commit = (text: string | undefined) => {
    setTyped(undefined);
    if (text !== undefined && text !== written)
      onCommit(/^[=＝]\s*$/.test(text) ? undefined : readEntry(column, text, resolver));
  };
  const isStartingFormula = typed === '=';
  if (isStartingFormula || written.startsWith('=')) {
    const drop = () => {
      setTyped(undefined);
      setEdited(undefined);
    };
    // The editor would work the formula out in the project, which is not what a slot sees.
    const source = edited ?? typed ?? written;
    const result = isFormulaText(source) ? tryFormula(resolver, closeBrackets(source), at) : undefined;
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: it only watches the field inside it
      <div
        className="grow"
        onBlur={({ currentTarget }) => queueMicrotask(() => currentTarget.contains(document.activeElement) || drop())}
      >
        <FormulaEditor
          label={label}
          value={typed ?? written}
          at={at}
          takesValues
          hidesResult
          onType={setEdited}
          autoFocus={isStartingFormula}
          onCommit={commit}
          onCancel={drop}
          onDone={drop}
        />
        {(column.type !== 'rule' || result instanceof CellFault) && <FormulaResult result={result} at={at} />}
      </div>
    );
  }
  return (
    <input
      className={`input value-input ${isNumeric(column) ? 'number' : ''}`}
      aria-label={t(label)}
      aria-invalid={fault !== undefined}
      placeholder={placeholder && t(placeholder)}
      title={fault ? t(fault) : written}
      value={typed ?? (isFocused ? written : shown)}
      // Swapping in the exact text drops the selection, so it is made once that text is there.
      ref={(input) => {
        if (isFocused && !isAllSelected.current) input?.select();
        if (input) isAllSelected.current = isFocused;
      }}
      onFocus={() => setIsFocused(true)}
      onChange={({ target }) => {
        setTyped(target.value);
        if (target.value === '=') setIsFocused(false);
      }}
      onBlur={() => {
        setIsFocused(false);
        if (typed !== '=') commit(typed);
      }}
      onKeyDown={({ key, ctrlKey, metaKey, nativeEvent }) => {
        if (nativeEvent.isComposing) return;
        if (key === 'Enter' || (key === 's' && (ctrlKey || metaKey))) commit(typed);
        if (key === 'Escape') setTyped(undefined);
        if (typed === undefined) passHistoryKeys(nativeEvent);
      }}
    />
  );
}
