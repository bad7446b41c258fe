import { type ComponentProps, type ReactNode, useState } from 'react';
import { formatDuration, formatNumber } from '#core/text/format.ts';
import { parseDuration, parseNumber } from '#core/text/parse-number.ts';
import type { Text } from '#core/text/text.ts';
import { t } from '../state/appearance.ts';
import type { ChoiceProps } from './buttons.tsx';
import { messages } from './messages.ts';
import { notify } from './toasts.tsx';

/** A label, its control, and a line that explains it or says what is wrong. */
export function Field({
  label,
  hint,
  error,
  children,
}: {
  label: Text | string;
  hint?: Text | string;
  error?: Text | string;
  children: ReactNode;
}) {
  return (
    <div className="field">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the child */}
      <label>
        <span className="field-label">{t(label)}</span>
        {children}
      </label>
      {error ? (
        <span className="field-hint error-text" role="alert">
          {t(error)}
        </span>
      ) : (
        hint && <span className="field-hint">{t(hint)}</span>
      )}
    </div>
  );
}

export function Select<V extends string>({ label, options, value, onChange }: ChoiceProps<V>) {
  return (
    <select
      className="input"
      aria-label={t(label)}
      value={value}
      onChange={(event) => onChange(event.target.value as V)}
    >
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {t(option.label)}
        </option>
      ))}
    </select>
  );
}

export function Checkbox({
  label,
  checked,
  onChange,
  disabled,
}: {
  label: Text | string;
  checked: boolean;
  onChange(checked: boolean): void;
  disabled?: boolean;
}) {
  return (
    <label className="checkbox">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
      {t(label)}
    </label>
  );
}

interface NumberInputProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange' | 'min' | 'max'> {
  value: number;
  /** Called for each keystroke that leaves a number within the limits. */
  onChange(value: number): void;
  min?: number;
  max?: number;
  isInteger?: boolean;
  isDuration?: boolean;
}

/** A number for a dialog or a view, typed in any way that a cell takes. It never gives a bad one. */
export function NumberInput({
  value,
  onChange,
  min = -Infinity,
  max = Infinity,
  isInteger,
  isDuration,
  ...rest
}: NumberInputProps) {
  const [typed, setTyped] = useState<string>();
  const read = (text: string) => {
    const number = (isDuration ? parseDuration : parseNumber)(text);
    return number !== undefined && number >= min && number <= max && (!isInteger || Number.isInteger(number))
      ? number
      : undefined;
  };
  const isBad = typed !== undefined && read(typed) === undefined;
  const show = (bound: number) => (isDuration ? formatDuration(bound) : formatNumber(bound));
  const isBounded = Number.isFinite(min) && Number.isFinite(max) && min !== Number.MIN_VALUE;
  const rule = isBounded
    ? (isInteger ? messages.notWholeBetween : messages.notBetween)({ min: show(min), max: show(max) })
    : messages.notNumber;
  const explain = () => isBad && notify(rule, { replaces: 'number' });
  return (
    <input
      className="input number"
      inputMode="decimal"
      value={typed ?? value}
      aria-invalid={isBad}
      ref={(input) => input?.setCustomValidity(isBad ? t(rule) : '')}
      onChange={({ target }) => {
        setTyped(target.value);
        const number = read(target.value);
        if (number !== undefined) onChange(number);
      }}
      title={isBad ? t(rule) : undefined}
      onKeyDown={({ key }) => key === 'Enter' && explain()}
      onBlur={() => {
        explain();
        setTyped(undefined);
      }}
      {...rest}
    />
  );
}
