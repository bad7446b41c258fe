import type { Text } from '#core/base/text/text.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { findSignature } from '#core/tools/assist/explain.ts';
import { listRowOptions, type PickerOption, searchOptions } from '#renderer/base/controls/picker.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { listFileOptions } from '../assets/thumbnail.tsx';
import type { Editor } from './grid-model.ts';
import type { GridColumn } from './options.ts';

export const MOST_SHOWN = 200;

export interface Suggestions {
  readonly options: readonly PickerOption[];
  /** How many more there are than are shown. */
  readonly more: number;
  /** The place of the one that would be taken, or -1. */
  readonly highlighted: number;
  /** The editor's text with that one taken, where ending the edit takes it. */
  readonly completed: string | undefined;
  /** Taking one then leaves the editor open. */
  readonly isFormula?: boolean;
  readonly call?: ReturnType<typeof findSignature>;
  /** What the highlighted name means. */
  readonly about?: Text;
  take(value: string): { text: string; caret: number };
}

/** What a cell of this column can be picked from, if anything. */
export function listOptions(resolver: Resolver, column: GridColumn): PickerOption[] | undefined {
  if (column.isFile) return listFileOptions();
  if (column.target !== undefined) return listRowOptions(resolver, column.target);
  return column.choices?.map(({ value, label }) => ({
    value,
    label: t(label),
    hint: t(label).toLowerCase() === value.toLowerCase() ? undefined : value,
    keywords: `${label.en}\n${label.zh}`,
  }));
}

/** Narrows the options to what has been typed. In a list, that is the last item. */
export function suggest(all: readonly PickerOption[], isList: boolean, editor: Editor): Suggestions | undefined {
  const { text, original, picked } = editor;
  const isUntouched = text === original;
  if (/^['=＝[]/.test(text) && !isUntouched) return undefined;
  const earlier = !isList ? '' : isUntouched && text !== '' ? `${text}, ` : (/^.*[,，、;；]\s*/s.exec(text)?.[0] ?? '');
  const typed = isUntouched ? '' : text.slice(earlier.length).trim();
  const taken = new Set(earlier.split(/\s*[,，、;；]\s*/));
  const found = searchOptions(all, typed).filter(({ value }) => !taken.has(value));
  const exact = found.find(({ value }) => value === (isUntouched ? text : typed));
  const shown = found.slice(0, MOST_SHOWN);
  const options = exact && !shown.includes(exact) ? [exact, ...shown] : shown;
  const wanted = picked ?? exact?.value ?? (typed === '' ? undefined : options[0]?.value);
  return {
    options,
    more: found.length - options.length,
    highlighted: options.findIndex(({ value }) => value === wanted),
    completed: wanted === undefined ? undefined : earlier + wanted,
    take: (value) => ({ text: earlier + value, caret: earlier.length + value.length }),
  };
}
