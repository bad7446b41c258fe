import type { editor } from 'monaco-editor/editor';
import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { t } from '#renderer/base/state/appearance.ts';
import type { FieldProps } from './field.ts';
import { LANGUAGE, places } from './language.ts';
import { createEditor, rangeOf, showMarks } from './monaco.ts';

const MAX_HEIGHT = 8 * 18 + 6;

const ONE_FIELD: editor.IStandaloneEditorConstructionOptions = {
  language: LANGUAGE,
  lineNumbers: 'off',
  folding: false,
  glyphMargin: false,
  lineDecorationsWidth: 8,
  padding: { top: 3, bottom: 3 },
  wordWrap: 'on',
  wrappingIndent: 'none',
  renderLineHighlight: 'none',
  overviewRulerLanes: 0,
  overviewRulerBorder: false,
  scrollbar: { horizontal: 'hidden', verticalScrollbarSize: 6, alwaysConsumeMouseWheel: false, useShadows: false },
  autoClosingBrackets: 'never',
  autoSurround: 'never',
  quickSuggestions: { other: 'on', strings: 'on' },
  suggest: { showWords: false },
  hover: { above: false },
  renderValidationDecorations: 'on',
};

/** A formula's text in Monaco. As in Excel, Tab takes a suggestion, and Enter only does once one has been picked. */
export function MonacoField(props: FieldProps) {
  const { text, at, label, fault, isReadOnly, caret } = props;
  const frame = useRef<HTMLDivElement>(null);
  const mounted = useRef<editor.IStandaloneCodeEditor>(undefined);
  const isSetting = useRef(false);
  const latest = useEffectEvent(() => props);

  useLayoutEffect(() => {
    const parent = frame.current as HTMLDivElement;
    const field = createEditor(parent, { ...ONE_FIELD, value: latest().text });
    const model = field.getModel() as editor.ITextModel;
    mounted.current = field;
    const fitHeight = () => {
      parent.style.height = `${Math.min(MAX_HEIGHT, field.getContentHeight())}px`;
      field.layout();
    };
    fitHeight();
    field.onDidContentSizeChange(fitHeight);
    field.onDidChangeModelContent(() => isSetting.current || latest().onType(model.getValue()));
    field.onDidCompositionStart(() => latest().onCompose(true));
    field.onDidCompositionEnd(() => latest().onCompose(false));

    let hasPicked = false;
    const onKeyDown = (event: KeyboardEvent) => {
      if (!field.hasTextFocus() || event.isComposing) return;
      const isSuggesting = parent.querySelector('.suggest-widget.visible:not(.message)') !== null;
      const isMonacos =
        isSuggesting && (event.key === 'Tab' || event.key === 'Escape' || (event.key === 'Enter' && hasPicked));
      hasPicked = isSuggesting && (event.key === 'ArrowDown' || event.key === 'ArrowUp');
      // A dialog around the field stays open when Escape only closes the suggestions.
      if (isMonacos) event.preventDefault();
      else if (latest().onKey(event)) event.stopPropagation();
    };
    addEventListener('keydown', onKeyDown, true);

    if (caret.current) {
      field.setSelection(rangeOf(model, caret.current));
      field.focus();
    }
    return () => {
      removeEventListener('keydown', onKeyDown, true);
      const selection = field.hasTextFocus() ? field.getSelection() : null;
      caret.current = selection
        ? { start: model.getOffsetAt(selection.getStartPosition()), end: model.getOffsetAt(selection.getEndPosition()) }
        : undefined;
      field.dispose();
    };
  }, [caret]);

  useLayoutEffect(() => {
    const field = mounted.current;
    if (!field || field.getValue() === text) return;
    isSetting.current = true;
    field.setValue(text);
    field.setSelection(rangeOf(field.getModel() as editor.ITextModel, { start: text.length, end: text.length }));
    isSetting.current = false;
  }, [text]);

  useEffect(() => {
    const model = mounted.current?.getModel();
    if (!model) return;
    mounted.current?.updateOptions({ ariaLabel: label, readOnly: isReadOnly });
    places.set(model, at);
    showMarks(model, fault ? [{ ...fault, severity: 'error', message: t(fault.text) }] : []);
  });

  return <div ref={frame} className="formula-monaco" />;
}
