import { useLayoutEffect, useRef } from 'react';
import type { FieldProps } from './field.ts';
import { FormulaText } from './formula-text.tsx';

/** A text area over a coloured copy of its text. It serves for plain values, and for formulas until Monaco is there. */
export function PlainField({ label, text, fault, isFormula, isReadOnly, placeholder, caret, ...on }: FieldProps) {
  const area = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const element = area.current as HTMLTextAreaElement;
    if (caret.current) {
      const { start, end } = caret.current;
      element.focus();
      element.setSelectionRange(start, end);
    }
    return () => {
      const isFocused = document.activeElement === element;
      caret.current = isFocused ? { start: element.selectionStart, end: element.selectionEnd } : undefined;
    };
  }, [caret]);

  return (
    <div className={`formula-plain ${isFormula ? 'is-formula' : ''}`}>
      <div aria-hidden>{isFormula ? <FormulaText source={text} wrong={fault && [fault]} /> : text} </div>
      <textarea
        ref={area}
        rows={1}
        aria-label={label}
        aria-invalid={fault !== undefined}
        value={text}
        placeholder={placeholder}
        readOnly={isReadOnly}
        spellCheck={false}
        onChange={({ target }) => on.onType(target.value)}
        onFocus={({ target }) => (isFormula ? target.setSelectionRange(text.length, text.length) : target.select())}
        onKeyDown={({ nativeEvent }) => nativeEvent.isComposing || on.onKey(nativeEvent)}
        onCompositionStart={() => on.onCompose(true)}
        onCompositionEnd={() => on.onCompose(false)}
      />
    </div>
  );
}
