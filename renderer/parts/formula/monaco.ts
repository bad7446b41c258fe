import 'monaco-editor/features/register.all';
import { editor, MarkerSeverity, Range } from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import JsonWorker from 'monaco-editor/languages/features/json/json.worker?worker';
import type { Severity } from '#core/engine/checks/problem.ts';
import type { Span } from '#core/engine/formula/fault.ts';

// What every Monaco editor of the window shares. It is several megabytes, so reach it only through `loadMonaco`.

self.MonacoEnvironment = { getWorker: (_, label) => (label === 'json' ? new JsonWorker() : new EditorWorker()) };

/** Monaco takes only hex colours, so the page works each token out for the present theme. */
function readColour(token: string): string {
  const probe = document.body.appendChild(document.createElement('i'));
  probe.style.color = `var(--${token})`;
  const channels = getComputedStyle(probe).color.match(/\d+/g) ?? [];
  probe.remove();
  return `#${channels
    .slice(0, 3)
    .map((channel) => Number(channel).toString(16).padStart(2, '0'))
    .join('')}`;
}

const TOKEN_COLOURS = {
  '': 'text',
  number: 'warning',
  string: 'good',
  'string.key.json': 'accent-text',
  'string.value.json': 'good',
  function: 'accent-text',
  keyword: 'accent-text',
  'keyword.json': 'warning',
  delimiter: 'muted',
  invalid: 'error',
};

const PART_COLOURS = {
  'editor.background': 'surface',
  'editor.foreground': 'text',
  'editor.lineHighlightBackground': 'panel',
  'editorLineNumber.foreground': 'muted',
  ...Object.fromEntries([1, 2, 3].map((depth) => [`editorBracketHighlight.foreground${depth}`, 'muted'])),
  'editorError.foreground': 'error',
  'editorWarning.foreground': 'warning',
  'editorWidget.background': 'raised',
  'editorWidget.border': 'border-strong',
  'editorSuggestWidget.selectedBackground': 'selected',
  'editorSuggestWidget.selectedForeground': 'text',
  'editorSuggestWidget.selectedIconForeground': 'text',
  'editorSuggestWidget.highlightForeground': 'accent-text',
  'editorSuggestWidget.focusHighlightForeground': 'accent-text',
};

function followTheme(): void {
  editor.defineTheme('idlewright', {
    base: document.documentElement.dataset.theme === 'dark' ? 'vs-dark' : 'vs',
    inherit: true,
    rules: Object.entries(TOKEN_COLOURS).map(([token, colour]) => ({ token, foreground: readColour(colour) })),
    colors: Object.fromEntries(Object.entries(PART_COLOURS).map(([part, colour]) => [part, readColour(colour)])),
  });
  editor.setTheme('idlewright');
}

followTheme();
new MutationObserver(followTheme).observe(document.documentElement, { attributeFilter: ['data-theme'] });

export function createEditor(parent: HTMLElement, options: editor.IStandaloneEditorConstructionOptions) {
  return editor.create(parent, {
    fontFamily: getComputedStyle(parent).getPropertyValue('--mono'),
    fontSize: 12,
    lineHeight: 18,
    automaticLayout: true,
    // A real text area is what input methods and screen readers know best.
    editContext: false,
    fixedOverflowWidgets: true,
    scrollBeyondLastLine: false,
    minimap: { enabled: false },
    stickyScroll: { enabled: false },
    // Chinese punctuation is at home here, not a look-alike to warn of.
    unicodeHighlight: { ambiguousCharacters: false, nonBasicASCII: false },
    unusualLineTerminators: 'off',
    occurrencesHighlight: 'off',
    renderWhitespace: 'none',
    contextmenu: false,
    links: false,
    wordBasedSuggestions: 'off',
    ...options,
  });
}

export function rangeOf(model: editor.ITextModel, { start, end }: Span): Range {
  return Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}

export interface Mark extends Span {
  readonly severity: Severity;
  readonly message: string;
}

export function showMarks(model: editor.ITextModel, marks: readonly Mark[]): void {
  const markers = marks.map(({ severity, message, ...span }) => ({
    ...rangeOf(model, span),
    message,
    severity: severity === 'error' ? MarkerSeverity.Error : MarkerSeverity.Warning,
  }));
  editor.setModelMarkers(model, 'idlewright', markers);
}
