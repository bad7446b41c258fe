import { summarizeSchemas } from '#core/tools/export/schema-changes.ts';
import { Notice, Section } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { messages } from './messages.ts';
import { nameFile } from './part-names.ts';
import type { ExportState } from './use-export.ts';

const TONES = { addition: 'export-new', tolerated: 'export-changed', breaking: 'export-removed' };

/** What the changes to tables and columns mean for a game that is built already. */
export function SchemaChanges({ state: { schemas } }: { state: ExportState }) {
  if (!schemas || schemas.changes.length === 0) return null;
  return (
    <Section
      title={messages.builtGames}
      description={schemas.isShipped ? messages.sinceShipped : messages.sinceExported}
    >
      <Notice tone={schemas.isRefused ? 'warning' : 'info'}>{t(summarizeSchemas(schemas))}</Notice>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll from the keyboard */}
      <div className="export-scroll" tabIndex={0}>
        <table className="report export-files">
          <thead>
            <tr>
              <th>{t(messages.tableOrColumn)}</th>
              <th>{t(messages.kind)}</th>
              <th>{t(messages.change)}</th>
            </tr>
          </thead>
          <tbody>
            {schemas.changes.map(({ kind, file, column, message }) => (
              <tr key={`${file} ${column}`}>
                <th>{t(nameFile(file, column))}</th>
                <td className={TONES[kind]}>{t(messages[kind])}</td>
                <td className="muted">{t(message)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  );
}
