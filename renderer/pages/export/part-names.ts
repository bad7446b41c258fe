import { joinTexts, type Text, verbatim } from '#core/base/text/text.ts';
import type { NamePart } from '#core/tools/export/cautions.ts';
import { SETTINGS } from '#core/tools/pack/shape.ts';
import { getResolver } from '#renderer/base/state/project.ts';

/** By their labels. What is no longer in the project has only its name. */
export const namePart: NamePart = (table, column) => {
  const holder = getResolver().schema.tables.get(table);
  const parts = [holder?.label ?? verbatim(table)];
  if (column !== undefined) parts.push(holder?.columns.get(column)?.label ?? verbatim(column));
  return joinTexts(parts, verbatim(' › '));
};

export const tableOfFile = (file: string) => (file === SETTINGS ? file : /^tables\/(.+)/.exec(file)?.[1]);

export function nameFile(file: string, column?: string): Text {
  const table = tableOfFile(file);
  return table ? namePart(table, column) : verbatim([file, column].filter(Boolean).join(' › '));
}
