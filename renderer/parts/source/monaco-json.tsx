import { editor, Uri } from 'monaco-editor/editor';
import { jsonDefaults } from 'monaco-editor/languages/features/json/register';
import { useEffect, useEffectEvent, useImperativeHandle, useLayoutEffect, useRef } from 'react';
import { findHistoryStep } from '#renderer/base/state/history-keys.ts';
import { matchesShortcut } from '#renderer/base/state/shortcuts.ts';
import { createEditor, rangeOf, showMarks } from '../formula/monaco.ts';
import type { JsonEditorProps } from './json-editor.tsx';

// The schema drives completion and hovers. Errors come from the project's own checks instead, which know more, speak
// the designer's language, and agree with the grid.
jsonDefaults.setModeConfiguration({ ...jsonDefaults.modeConfiguration, diagnostics: false, colors: false });

let lastId = 0;

/** Replaces only what differs, so that the scroll position, the cursor and the folds stay. */
function replaceText(model: editor.ITextModel, text: string): void {
  const old = model.getValue();
  const shorter = Math.min(old.length, text.length);
  let head = 0;
  while (head < shorter && old[head] === text[head]) head++;
  let tail = 0;
  while (tail < shorter - head && old[old.length - 1 - tail] === text[text.length - 1 - tail]) tail++;
  const range = rangeOf(model, { start: head, end: old.length - tail });
  if (old !== text) model.applyEdits([{ range, text: text.slice(head, text.length - tail) }]);
  // The cut may have fallen inside an emoji, which Monaco widens.
  if (model.getValue() !== text) model.setValue(text);
}

export function MonacoJson(props: JsonEditorProps) {
  const { text, schema, marks } = props;
  const frame = useRef<HTMLDivElement>(null);
  const mounted = useRef<editor.IStandaloneCodeEditor>(undefined);
  const isSetting = useRef(false);
  const latest = useEffectEvent(() => props);

  useLayoutEffect(() => {
    const model = editor.createModel(latest().text, 'json', Uri.parse(`inmemory://source/${++lastId}.json`));
    const view = createEditor(frame.current as HTMLDivElement, {
      model,
      ariaLabel: latest().label,
      tabSize: 2,
      lineNumbersMinChars: 4,
      padding: { top: 6 },
      quickSuggestions: { other: 'on', strings: 'on' },
    });
    mounted.current = view;
    view.onDidChangeModelContent(() => isSetting.current || latest().onChange(model.getValue()));
    view.onDidBlurEditorText(() => latest().onSettle?.());
    view.onDidChangeCursorPosition(({ position, reason }) => {
      if (view.hasTextFocus() && reason === editor.CursorChangeReason.Explicit)
        latest().onMove?.(model.getOffsetAt(position));
    });
    view.onKeyDown((event) => {
      const { onHistory, onSettle } = latest();
      if (matchesShortcut(event.browserEvent, 'Mod+S')) onSettle?.();
      const direction = findHistoryStep(event.browserEvent);
      if (!onHistory || !direction) return;
      event.preventDefault();
      event.stopPropagation();
      onHistory(direction);
    });
    return () => {
      view.dispose();
      model.dispose();
    };
  }, []);

  useLayoutEffect(() => {
    const model = mounted.current?.getModel();
    isSetting.current = true;
    if (model) replaceText(model, text);
    isSetting.current = false;
  }, [text]);

  useEffect(() => {
    const uri = String(mounted.current?.getModel()?.uri);
    const schemas = schema ? [{ uri: `${uri}.schema`, fileMatch: [uri], schema: JSON.parse(schema) }] : [];
    jsonDefaults.setDiagnosticsOptions({ schemas, enableSchemaRequest: false });
  }, [schema]);

  useEffect(() => {
    const model = mounted.current?.getModel();
    if (model) showMarks(model, marks);
  }, [marks]);

  useImperativeHandle(
    props.ref,
    () => ({
      hasFocus: () => mounted.current?.hasTextFocus() ?? false,
      focus: () => mounted.current?.focus(),
      reveal(span) {
        const model = mounted.current?.getModel();
        if (!model) return;
        mounted.current?.setSelection(rangeOf(model, span));
        mounted.current?.revealRangeInCenterIfOutsideViewport(rangeOf(model, span), editor.ScrollType.Immediate);
      },
    }),
    [],
  );

  return <div ref={frame} className="json-editor" />;
}
