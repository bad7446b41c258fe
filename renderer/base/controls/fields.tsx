import { Popover } from 'radix-ui';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { formatDuration } from '#core/base/text/format.ts';
import { parseDuration } from '#core/base/text/parse-number.ts';
import type { Text } from '#core/base/text/text.ts';
import { writeEnteredNumber } from '#core/engine/typing/typed-number.ts';
import { t } from '../state/appearance.ts';
import { passHistoryKeys } from '../state/history-keys.ts';
import { notify } from '../state/toasts.ts';
import type { ChoiceProps } from './buttons.tsx';
import { judgeNumber, type NumberRule } from './number-rule.ts';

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

interface NumberInputProps extends NumberRule, Omit<ComponentProps<'input'>, 'value' | 'onChange' | 'min' | 'max'> {
  value: number;
  /** Follows the keys, so that a preview can. When they stop making a good number, it gets the earlier value back. */
  onChange(value: number): void;
  /** For a field that edits the project: `onChange` waits for Enter, or for the focus to leave. */
  waitsForEnter?: boolean;
}

interface Entry {
  readonly typed: string;
  /** The value before the first key. */
  readonly before: number;
  /** The designer has tried to go on with it. Until then, a bad number may only be half of a good one. */
  readonly isRefused?: boolean;
}

/** A time reads as it is typed, 45m and not 2700, unless that would round it. */
function showNumber(unit: NumberInputProps['unit'], value: number): string {
  const time = unit === 'seconds' ? formatDuration(value).en : '';
  return time && parseDuration(time) === value ? time : writeEnteredNumber(unit, value);
}

/**
 * A number for a dialog or a view, typed in any way that a cell takes. A refused entry changes nothing. In a form it
 * stays, with its reason, and the form cannot be submitted until it is put right.
 */
export function NumberInput({ value, onChange, waitsForEnter, min, max, isInteger, unit, ...rest }: NumberInputProps) {
  const [entry, setEntry] = useState<Entry>();
  // A value that is set from elsewhere takes the place of a refused entry.
  if (entry?.isRefused && !Object.is(entry.before, value)) setEntry(undefined);
  const judge = (typed: string) => judgeNumber({ min, max, isInteger, unit }, typed);
  const verdict = entry && judge(entry.typed);
  const reason = typeof verdict === 'object' ? verdict : undefined;
  const give = (number: number) => number !== value && onChange(number);
  const finish = () => {
    if (waitsForEnter && typeof verdict === 'number') give(verdict);
    setEntry(entry && reason && { ...entry, before: value, isRefused: true });
  };
  const abandon = () => {
    if (entry && !waitsForEnter) give(entry.before);
    setEntry(undefined);
  };
  return (
    <Popover.Root open={!!reason && !!entry?.isRefused}>
      <Popover.Anchor asChild>
        <input
          className="input number"
          inputMode="decimal"
          value={entry?.typed ?? showNumber(unit, value)}
          aria-invalid={!!reason}
          ref={(input) => input?.setCustomValidity(reason ? t(reason) : '')}
          onChange={({ target }) => {
            const [before, number] = [entry?.before ?? value, judge(target.value)];
            setEntry({ typed: target.value, before });
            if (!waitsForEnter) give(typeof number === 'number' ? number : before);
          }}
          onKeyDown={({ key, ctrlKey, metaKey, nativeEvent }) => {
            if (nativeEvent.isComposing) return;
            if (key === 'Enter' || (key === 's' && (ctrlKey || metaKey))) finish();
            if (key === 'Escape') abandon();
            if (waitsForEnter && !entry) passHistoryKeys(nativeEvent);
          }}
          onBlur={({ target }) => {
            if (!reason || target.form) return finish();
            notify(reason, { replaces: 'number' });
            abandon();
          }}
          onInvalid={(event) => {
            // The browser's own bubble would say the same again.
            event.preventDefault();
            event.currentTarget.focus();
            finish();
          }}
          {...rest}
        />
      </Popover.Anchor>
      <Popover.Portal>
        <Popover.Content
          className="popover refusal"
          role="alert"
          align="start"
          sideOffset={4}
          collisionPadding={8}
          style={{ pointerEvents: 'none' }}
          onOpenAutoFocus={(event) => event.preventDefault()}
          onCloseAutoFocus={(event) => event.preventDefault()}
          onEscapeKeyDown={abandon}
        >
          {reason && t(reason)}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
