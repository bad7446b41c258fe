import { text } from '#core/base/text/text.ts';
import type { Choice, ColumnSpec, ColumnSpecs, ColumnType, TableSpec } from './descriptor.ts';

type Words = readonly [en: string, zh: string];
type Options = Omit<ColumnSpec, 'type' | 'label' | 'description'>;

/** Describes a column: its type, its heading, what it means, and the rest. */
export function column<const T extends ColumnType, const O extends Options = Record<never, never>>(
  type: T,
  label: Words,
  description: Words,
  options?: O,
) {
  return { ...(options as O), type, label: text(...label), description: text(...description) };
}

export function choices<const V extends string>(labels: Readonly<Record<V, Words>>): readonly Choice<V>[] {
  return (Object.entries(labels) as [V, Words][]).map(([value, words]) => ({ value, label: text(...words) }));
}

/** One system's share of the `settings` table, listed under a heading. */
export function defineSettings<const C extends ColumnSpecs>(heading: Words, columns: C): TableSpec<C> {
  const section = text(...heading);
  const entries = Object.entries(columns).map(([name, spec]) => [name, { ...spec, section }]);
  return { name: 'settings', label: section, description: section, columns: Object.fromEntries(entries) };
}

export const nameColumn = column(
  'text',
  ['Name', '名称'],
  ['What people see. Unlike the key, it is free to change.', '显示给人看的名称。与键不同，可以随意修改。'],
  { formula: 'key', default: '' },
);

export const indexColumn = column(
  'integer',
  ['Index', '序号'],
  ['Counts from 0, in row order. Move the row to change it.', '按行的顺序从 0 开始。移动该行即可改变。'],
  { derived: true, required: true },
);

export const positionColumn = column(
  'integer',
  ['Position', '位置'],
  ['Counts from 1, in row order. Move the row to change it.', '按行的顺序从 1 开始。移动该行即可改变。'],
  { derived: true, required: true },
);
