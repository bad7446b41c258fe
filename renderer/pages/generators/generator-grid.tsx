import { useMemo } from 'react';
import { type Row, rowsOf } from '#core/engine/project/project.ts';
import { deleteGenerators, planGeneratorDeletion } from '#core/game/generators/deletion.ts';
import { followGenerators, writeGenerator } from '#core/game/generators/edits.ts';
import { listGeneratorColumns } from '#core/game/generators/generator-columns.ts';
import { nameStation } from '#core/game/lab/names.ts';
import { getLanguage } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { getProject, getResolver } from '#renderer/base/state/project.ts';
import { Grid } from '#renderer/parts/grid/grid.tsx';
import type { ExtraColumn } from '#renderer/parts/grid/options.ts';
import { confirmDeletion } from '#renderer/parts/references/deletion-summary.tsx';
import { messages } from './messages.ts';
import { useReports } from './store.ts';

/** It asks only if a formula elsewhere would be left reading nothing. One undo brings all of it back. */
async function deleteRows(indexes: readonly number[]): Promise<boolean> {
  const keys = indexes.flatMap((index) => rowsOf(getProject(), 'stations')[index]?.key ?? []);
  const [first] = keys;
  if (first === undefined) return false;
  const label =
    keys.length === 1
      ? messages.deleteOne({ name: nameStation(getResolver(), first) })
      : messages.deleteMany({ count: keys.length });
  const deletion = planGeneratorDeletion(getProject(), indexes);
  if (deletion.uses.length > 0 && !(await confirmDeletion(label, deletion, 'stations'))) return false;
  // The files may have changed on disk while it asked.
  return edit(label, (now) =>
    deleteGenerators(
      now,
      rowsOf(now, 'stations').flatMap(({ key }, index) => (keys.includes(key) ? index : [])),
    ),
  );
}

const SEED = writeGenerator();
const MOST_ROWS = 11;

export function GeneratorGrid({ template }: { template: string }) {
  const reports = useReports().value?.generators;
  const linkedColumns = useMemo(
    () =>
      listGeneratorColumns(getLanguage()).map((column) => ({
        ...column,
        width: column.name === 'name' ? 160 : undefined,
      })),
    [],
  );
  const extraColumns = useMemo((): ExtraColumn[] => {
    const read = (row: Row) => {
      const seconds = reports?.find(({ key }) => key === row.key)?.firstSeconds;
      return seconds && Math.round(seconds);
    };
    return [
      { name: 'first', label: messages.first, description: messages.firstAbout, unit: 'seconds', width: 104, read },
    ];
  }, [reports]);
  return (
    <Grid
      table="stations"
      parent={template}
      seed={SEED}
      label={messages.title}
      columns={[...linkedColumns, ...extraColumns].map(({ name }) => name)}
      {...{ linkedColumns, extraColumns, deleteRows }}
      follow={(before, after) => followGenerators(before, after, template, getLanguage())}
      maxRows={MOST_ROWS}
    />
  );
}
