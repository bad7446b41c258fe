import type { FileChange } from '#core/tools/pack/changes.ts';
import type { SealedPack } from '#core/tools/pack/manifest.ts';
import { Section } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { messages } from './messages.ts';
import type { ExportState } from './use-export.ts';

const KEYS_SHOWN = 5;

export function formatSize(files: SealedPack['files']): string {
  const kilobytes = new Blob(files.map(({ text }) => text)).size / 1024;
  return kilobytes < 1000 ? `${Math.ceil(kilobytes)} KB` : `${(kilobytes / 1024).toFixed(1)} MB`;
}

function describeRows({ added, changed, removed }: FileChange): string {
  const keys = [...added.map((key) => `+${key}`), ...removed.map((key) => `−${key}`), ...changed];
  const more = keys.length > KEYS_SHOWN ? ` ${t(messages.more({ count: keys.length - KEYS_SHOWN }))}` : '';
  return keys.slice(0, KEYS_SHOWN).join(', ') + more;
}

function FileTable({ changes, pack }: { changes: readonly FileChange[]; pack: SealedPack }) {
  const sizeOf = (name: string) => {
    const file = pack.files[pack.manifest.files.findIndex((entry) => entry.name === name)];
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
            <td className="muted">{describeRows(change)}</td>
            <td className="number">{sizeOf(change.name)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function FileChanges({ state: { release, changes, last } }: { state: ExportState }) {
  if (!release || !changes || last.isPending) return null;
  const differing = last.pack ? changes.filter(({ status }) => status !== 'same') : [];
  const summary = last.pack ? messages.upToDate : messages.firstExport;
  return (
    <Section title={messages.sinceLast} description={differing.length === 0 ? summary : undefined}>
      {differing.length > 0 && <FileTable changes={differing} pack={release.pack} />}
      <details>
        <summary>{t(messages.allFiles({ count: release.pack.manifest.files.length }))}</summary>
        <FileTable changes={changes.filter(({ status }) => status !== 'removed')} pack={release.pack} />
      </details>
    </Section>
  );
}
