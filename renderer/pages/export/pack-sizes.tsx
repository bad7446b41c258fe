import { useMemo, useState } from 'react';
import type { Text } from '#core/base/text/text.ts';
import { listNames } from '#core/tools/export/cautions.ts';
import type { SealedPack } from '#core/tools/pack/manifest.ts';
import { SETTINGS } from '#core/tools/pack/shape.ts';
import { listWithheld } from '#core/tools/pack/sides.ts';
import { formatBytes, listSizes } from '#core/tools/pack/sizes.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { AddressLink, Section } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';
import { namePart, tableOfFile } from './part-names.ts';
import type { ExportState } from './use-export.ts';

const ROWS_SHOWN = 6;

/** The files that are no table, by how their names start. */
const GROUPS: Readonly<Record<string, Text>> = {
  economy: messages.economyFiles,
  languages: messages.languageFiles,
  variants: messages.variantFiles,
  vectors: messages.vectorFiles,
  loaders: messages.loaderFiles,
  overrides: messages.overrideFiles,
  migrations: messages.migrationFiles,
  schema: messages.schemaFiles,
};

function groupSizes(pack: SealedPack) {
  const groups = new Map<string, number>();
  for (const { name, bytes } of listSizes(pack)) {
    const group = tableOfFile(name) ? name : name.replace(/\/.*/, '');
    groups.set(group, (groups.get(group) ?? 0) + bytes);
  }
  return [...groups]
    .map(([name, bytes]) => ({ name, table: tableOfFile(name), bytes }))
    .sort((a, b) => b.bytes - a.bytes);
}

export function PackSizes({ state: { release, next } }: { state: ExportState }) {
  const [isWhole, setIsWhole] = useState(false);
  const sizes = useMemo(() => (release ? groupSizes(release.pack) : []), [release]);
  if (!release || !next) return null;
  const total = sizes.reduce((sum, { bytes }) => sum + bytes, 0);
  const withheld = listWithheld(getResolver().schema, release.pack.manifest.side);
  const names = listNames(withheld.map(({ table, column }) => namePart(table.name, column?.name)));
  const toggle = sizes.length > ROWS_SHOWN && (
    <Button variant="quiet" onClick={() => setIsWhole(!isWhole)}>
      {t(isWhole ? messages.showLargest : messages.showAll({ count: sizes.length }))}
    </Button>
  );
  return (
    <Section
      title={messages.sizes}
      description={withheld.length > 0 ? messages.leftOut({ names }) : undefined}
      actions={toggle}
    >
      <table className="report export-files export-sizes">
        <thead>
          <tr>
            <th>{t(messages.table)}</th>
            <th className="number">{t(messages.rows)}</th>
            <th className="number">{t(messages.size)}</th>
            <th colSpan={2}>{t(messages.share)}</th>
          </tr>
        </thead>
        <tbody>
          {sizes.slice(0, isWhole ? undefined : ROWS_SHOWN).map(({ name, table, bytes }) => (
            <tr key={name}>
              <th>
                {table ? <AddressLink address={table}>{t(namePart(table))}</AddressLink> : t(GROUPS[name] ?? name)}
              </th>
              <td className="number">{table && table !== SETTINGS && next.rows(table).length.toLocaleString('en')}</td>
              <td className="number">{formatBytes(bytes)}</td>
              <td className="number">{Math.round((100 * bytes) / total)}%</td>
              <td className="export-share">
                <div style={{ width: `${(100 * bytes) / total}%` }} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}
