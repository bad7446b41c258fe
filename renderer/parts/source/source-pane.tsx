import { useEffect, useMemo, useState } from 'react';
import { formatAddress, parseAddress } from '#core/engine/project/address.ts';
import { describeSource } from '#core/tools/source/json-schema.ts';
import { SourcePlaces } from '#core/tools/source/places.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';
import { getLocation, select, useSelection } from '#renderer/base/state/location.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { useProblemsWithin } from '../problems/store.ts';
import { JsonEditor, type JsonEditorHandle, markFailure } from './json-editor.tsx';
import { messages } from './messages.ts';
import { useTableSource } from './use-table-source.ts';

const MAX_MARKS = 500;

/** A table as JSON. Its edits are steps of the one history, and its cursor and the selection follow each other. */
export function SourcePane({ table }: { table: string }) {
  const { project, schema } = useResolver();
  const { source, text, isApplied, failure } = useTableSource(table);
  const [editor, setEditor] = useState<JsonEditorHandle | null>(null);
  const problems = useProblemsWithin(table);
  const selection = useSelection();
  const described = schema.tables.get(table);
  const jsonSchema = useMemo(
    () => described && JSON.stringify(describeSource(project, described, getLanguage())),
    [project, described],
  );
  const places = useMemo(() => (isApplied ? new SourcePlaces(table, text) : undefined), [table, text, isApplied]);
  const marks = useMemo(() => {
    if (failure) return [markFailure(text, failure)];
    return problems.slice(0, MAX_MARKS).flatMap(({ address, severity, message }) => {
      const span = places?.findSpan(parseAddress(address));
      return span ? [{ ...span, severity, message: t(message) }] : [];
    });
  }, [text, failure, problems, places]);

  useEffect(() => {
    const span = editor?.hasFocus() ? undefined : places?.findSpan(parseAddress(selection ?? ''));
    if (span) editor?.reveal(span);
  }, [editor, places, selection]);

  return (
    <section className="source-pane" aria-label={t(messages.source)}>
      <JsonEditor
        ref={setEditor}
        label={t(messages.sourceOf({ table }))}
        text={text}
        schema={jsonSchema}
        marks={marks}
        onChange={(typed) => source.type(typed)}
        onSettle={() => source.settle()}
        onMove={(offset) => {
          if (isApplied) source.settle();
          const address = places?.findAddress(offset);
          if (address) select(formatAddress(address));
        }}
        onHistory={(direction) => {
          source.step(direction);
          // Undo shows its place by sending the focus to the grid, but here the designer is still typing.
          requestAnimationFrame(() => getLocation().selection?.startsWith(table) && editor?.focus());
        }}
      />
      {failure && (
        <div role="alert">
          <Notice tone="error" actions={<Button onClick={() => source.revert()}>{t(messages.discard)}</Button>}>
            {t(messages.notApplied({ reason: failure.text }))}
          </Notice>
        </div>
      )}
    </section>
  );
}
