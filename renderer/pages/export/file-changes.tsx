import type { Pack } from '#core/runtime/pack.ts';
import type { FileChange } from '#core/tools/pack/changes.ts';
import { listEntries, type SealedPack } from '#core/tools/pack/manifest.ts';
import { OVERRIDES, SETTINGS } from '#core/tools/pack/shape.ts';
import { formatBytes } from '#core/tools/pack/sizes.ts';
import { wordByName } from '#core/tools/release/wording.ts';
import { Section } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';
import type { ExportState } from './use-export.ts';

const ROWS_SHOWN = 5;

interface Packs {
  readonly last: Pack | undefined;
  readonly next: Pack | undefined;
}

export function formatSize(files: SealedPack['files']): string {
  return formatBytes(new Blob(files.map(({ text }) => text)).size);
}

/** The files that are no table have a row for each slot, or else rows that only a key tells apart. */
function nameRow(pack: Pack | undefined, file: string, key: string): string {
  const { schema } = getResolver();
  if (file === SETTINGS) return t(schema.tables.get(SETTINGS)?.columns.get(key)?.label ?? key);
  const table = file === OVERRIDES ? 'slots' : file.replace(/^.*\//, '');
  return pack ? wordByName(schema).row(pack, table, key) : key;
}

function describeRows({ name, added, changed, removed }: FileChange, { last, next }: Packs): string {
  const rows = [
    ...added.map((key) => ({ sign: '+', key, pack: next })),
    ...removed.map((key) => ({ sign: '−', key, pack: last })),
    ...changed.map((key) => ({ sign: '', key, pack: next })),
  ];
  const names = rows.slice(0, ROWS_SHOWN).map(({ sign, key, pack }) => sign + nameRow(pack, name, key));
  const more = rows.length > ROWS_SHOWN ? ` ${t(messages.more({ count: rows.length - ROWS_SHOWN }))}` : '';
  return names.join(', ') + more;
}

function FileTable({ changes, pack, ...packs }: { changes: readonly FileChange[]; pack: SealedPack } & Packs) {
  const sizeOf = (name: string) => {
    const file = pack.files[listEntries(pack.manifest).findIndex((entry) => entry.name === name)];
    return file && formatSize([file]);
  };
  return (
    <table className="report export-files">
      <thead>
        <tr>
          <th>{t(messages.file)}</th>
          <th>{t(messages.status)}</th>
          <th>{t(messages.rows)}</th>
          <th className="number">{t(messages.size)}</th>
        </tr>
      </thead>
      <tbody>
        {changes.map((change) => (
          <tr key={change.name}>
            <th>{change.name}</th>
            <td className={`export-${change.status}`}>{t(messages[change.status])}</td>
            <td className="muted">{describeRows(change, packs)}</td>
            <td className="number">{sizeOf(change.name)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function FileChanges({ state: { release, changes, last, next } }: { state: ExportState }) {
  if (!release || !changes || last.isPending) return null;
  const packs = { pack: release.pack, last: last.pack, next };
  const differing = last.pack ? changes.filter(({ status }) => status !== 'same') : [];
  const summary = last.pack ? messages.upToDate : messages.firstExport;
  return (
    <Section title={messages.sinceLast} description={differing.length === 0 ? summary : undefined}>
      {differing.length > 0 && <FileTable changes={differing} {...packs} />}
      <details>
        <summary>{t(messages.allFiles({ count: listEntries(release.pack.manifest).length }))}</summary>
        <FileTable changes={changes.filter(({ status }) => status !== 'removed')} {...packs} />
      </details>
    </Section>
  );
}
