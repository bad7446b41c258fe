import './source.css';
import type { Ref } from 'react';
import type { Failure } from '#core/base/text/failure.ts';
import type { Span } from '#core/engine/formula/fault.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { loadMonaco } from '../formula/load-monaco.ts';
import type { Mark } from '../formula/monaco.ts';
import { messages } from './messages.ts';

const useMonacoJson = loadMonaco(() => import('./monaco-json.tsx'));

export interface JsonEditorHandle {
  hasFocus(): boolean;
  focus(): void;
  /** Selects some characters and scrolls to them. */
  reveal(span: Span): void;
}

export interface JsonEditorProps {
  label: string;
  text: string;
  onChange(text: string): void;
  /** What to underline. */
  marks: readonly Mark[];
  /** A JSON Schema, as text, for completion and hovers. */
  schema?: string;
  /** The designer has moved the cursor. */
  onMove?(offset: number): void;
  /** The focus is leaving or the project is about to be saved, so what was typed must not wait. */
  onSettle?(): void;
  /** Takes over the undo keys. Without it, the editor keeps a history of its own. */
  onHistory?(direction: 'undo' | 'redo'): void;
  ref?: Ref<JsonEditorHandle>;
}

/** Any JSON text in Monaco, whether or not it parses. It knows nothing of tables, and fills the room that it is given. */
export function JsonEditor(props: JsonEditorProps) {
  const monaco = useMonacoJson(true);
  return monaco ? (
    <monaco.MonacoJson {...props} />
  ) : (
    <p className="json-editor json-loading muted late">{t(messages.loading)}</p>
  );
}

/** The mark for a failure that gives a line and a column of `text`. */
export function markFailure(
  text: string,
  { place: { line = 1, column = 1 }, text: words }: Pick<Failure, 'text' | 'place'>,
): Mark {
  const before = text.split('\n', line - 1).reduce((length, each) => length + each.length + 1, 0);
  const start = Math.max(0, Math.min(before + column, text.length) - 1);
  return { start, end: start + 1, severity: 'error', message: t(words) };
}
