import { type Ref, useEffect, useImperativeHandle, useRef, useState } from 'react';
import type { Text } from '#core/base/text/text.ts';
import { CellFault, type Span } from '#core/engine/formula/fault.ts';
import type { Address } from '#core/engine/project/address.ts';
import { closeBrackets } from '#core/tools/assist/brackets.ts';
import { tryFormula } from '#core/tools/assist/trial.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { runCommand } from '#renderer/base/state/command.ts';
import { findHistoryStep } from '#renderer/base/state/history-keys.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { matchesShortcut } from '#renderer/base/state/shortcuts.ts';
import type { FieldProps } from './field.ts';
import { FormulaResult } from './formula-result.tsx';
import { loadMonaco } from './load-monaco.ts';
import { PlainField } from './plain-field.tsx';

const useMonacoField = loadMonaco(() => import('./monaco-field.tsx'));

/** A pointer that only passes over should not fetch Monaco. */
const HOVER_MS = 300;

export interface FormulaEditorProps {
  label: Text | string;
  value: string;
  /** The cell in which the formula stands or, with no key, the column. It decides what names mean. */
  at?: Address;
  /** The text is a formula only if it starts with "=", as in a cell. Otherwise it always is one. */
  takesValues?: boolean;
  /** Changed text is being left: by Enter, by the focus going elsewhere, or by the editor going away. */
  onCommit?(text: string): void;
  /** For each key typed, as for `showDraft`. */
  onType?(text: string): void;
  /** What was typed has been dropped, as for `cancelDraft`. */
  onCancel?(): void;
  /** After Enter or Escape, whether or not anything changed. */
  onDone?(key: 'Enter' | 'Escape'): void;
  /** The focus has gone elsewhere, whether or not anything changed. */
  onBlur?(): void;
  placeholder?: Text | string;
  isReadOnly?: boolean;
  hidesResult?: boolean;
  autoFocus?: boolean;
  ref?: Ref<{ focus(): void }>;
}

/**
 * A formula with highlighting, completion, hover values and errors at their characters. Monaco takes over only while
 * the field has the focus or the pointer, so a page may hold any number of these.
 */
export function FormulaEditor(props: FormulaEditorProps) {
  const { value, at, takesValues, autoFocus } = props;
  const resolver = useResolver();
  const frame = useRef<HTMLDivElement>(null);
  const caret = useRef<Span>(autoFocus ? { start: value.length, end: value.length } : undefined);
  const { typed, type, finish } = useTyping(props);
  const [isFocused, setIsFocused] = useState(false);
  const [isHovered, setIsHovered] = useState(false);
  const [composingIn, setComposingIn] = useState<'plain' | 'monaco'>();
  const hoverTimer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useImperativeHandle(props.ref, () => ({
    focus: () => frame.current?.querySelector<HTMLElement>('textarea[aria-label]')?.focus(),
  }));

  const text = typed ?? value;
  const isFormula = isFormulaIn(text, takesValues);
  const hasBody = isFormula && /[^=＝\s]/.test(text);
  const result = hasBody ? tryFormula(resolver, closeBrackets(text), at) : undefined;
  // The fields never swap under an input method, which would lose what it is composing.
  const monaco = useMonacoField(composingIn ? composingIn === 'monaco' : isFormula && (isFocused || isHovered));

  const field: FieldProps = {
    label: t(props.label),
    text,
    at,
    isFormula,
    caret,
    fault: result instanceof CellFault ? { ...widen(result.span, text), text: result.text } : undefined,
    isReadOnly: props.isReadOnly ?? false,
    placeholder: props.placeholder && t(props.placeholder),
    onType: type,
    onCompose: (isComposing) => setComposingIn(isComposing ? (monaco ? 'monaco' : 'plain') : undefined),
    onKey(event) {
      const { key } = event;
      if (matchesShortcut(event, 'Mod+S')) finish(true);
      // With nothing typed here to take back, the undo keys are the project's.
      const step = typed === undefined && !frame.current?.closest('.dialog') ? findHistoryStep(event) : undefined;
      if (step) {
        event.preventDefault();
        runCommand(step);
        return true;
      }
      if (key === 'Tab') return true;
      if ((key !== 'Enter' || event.shiftKey) && key !== 'Escape') return false;
      finish(key === 'Enter');
      props.onDone?.(key);
      // Escape goes on to a dialog around the field.
      if (key === 'Enter') event.preventDefault();
      return key === 'Enter';
    },
  };

  return (
    <div className="formula-editor">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only watches the field inside it */}
      <div
        ref={frame}
        className={`formula-frame ${field.fault ? 'is-wrong' : ''} ${props.isReadOnly ? 'is-read-only' : ''}`}
        onFocus={() => setIsFocused(true)}
        onBlur={() =>
          // By now a swap of fields has put the focus back. Switching to another window keeps it too.
          queueMicrotask(() => {
            if (frame.current?.contains(document.activeElement)) return;
            setIsFocused(false);
            finish(true);
            props.onBlur?.();
          })
        }
        onPointerEnter={() => {
          hoverTimer.current = setTimeout(() => setIsHovered(true), HOVER_MS);
        }}
        onPointerLeave={() => {
          clearTimeout(hoverTimer.current);
          setIsHovered(false);
        }}
      >
        {monaco ? <monaco.MonacoField {...field} /> : <PlainField {...field} />}
      </div>
      {!props.hidesResult && <FormulaResult result={result} at={at} />}
    </div>
  );
}

function isFormulaIn(text: string, takesValues: boolean | undefined): boolean {
  return !takesValues || /^[=＝]/.test(text);
}

/** A fault at the very end, or with no place, still needs characters to underline. */
function widen(span: Span | undefined, { length }: string): Span {
  return span
    ? { start: Math.min(span.start, length - 1), end: Math.min(span.end, length) }
    : { start: 0, end: length };
}

/** What has been typed and not yet committed. It goes to the cell that it was typed for, whatever is shown by then. */
function useTyping(props: FormulaEditorProps) {
  const [typed, setTyped] = useState<string>();
  const pending = useRef<{ text: string; first: FormulaEditorProps }>(undefined);
  const [finish] = useState(() => (isKept: boolean) => {
    if (!pending.current) return;
    const { text, first } = pending.current;
    pending.current = undefined;
    setTyped(undefined);
    if (!isKept || text === first.value) first.onCancel?.();
    else first.onCommit?.(isFormulaIn(text, first.takesValues) ? closeBrackets(text) : text);
  });
  const { table, key, column } = props.at ?? {};
  // Moving to another cell ends the typing.
  useEffect(() => () => finish(true), [finish, table, key, column]);
  const type = (text: string) => {
    pending.current = { text, first: pending.current?.first ?? props };
    setTyped(text);
    props.onType?.(text);
  };
  return { typed, type, finish };
}
