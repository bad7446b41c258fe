import { Command } from 'cmdk';
import { ChevronsUpDown, type LucideIcon } from 'lucide-react';
import { Popover } from 'radix-ui';
import { type ReactNode, useMemo, useState } from 'react';
import type { Text } from '#core/base/text/text.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { describeRow } from '#core/engine/typing/place-names.ts';
import { viewShown } from '#core/engine/typing/row-names.ts';
import { t } from '../state/appearance.ts';
import { messages } from './messages.ts';

export interface PickerOption {
  readonly value: string;
  readonly label: string;
  /** Shown faintly at the end of the line, and searched too. */
  readonly hint?: string;
  /** Searched, but not shown. */
  readonly keywords?: string;
  readonly icon?: LucideIcon;
  /** Drawn before the label. */
  readonly picture?: ReactNode;
}

const MAX_SHOWN = 80;

/** "creme" finds "Crème". */
const fold = (words: string) =>
  words
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();

/** Options that hold every word typed: exact matches first, then those that start so, then the rest. */
export function searchOptions<O extends PickerOption>(options: readonly O[], search: string): readonly O[] {
  const typed = fold(search).trim();
  if (typed === '') return options;
  const words = typed.split(/\s+/);
  const ranks: [O[], O[], O[]] = [[], [], []];
  for (const option of options) {
    const all = fold(`${option.label}\n${option.keywords ?? ''}\n${option.hint ?? ''}\n`);
    if (words.every((word) => all.includes(word)))
      ranks[all.split('\n').includes(typed) ? 0 : all.startsWith(typed) ? 1 : 2].push(option);
  }
  return ranks.flat();
}

/** A table's rows as options, by name and key. Rows that belong to another, such as slots, say which instead. */
export function listRowOptions(resolver: Resolver, table: string): PickerOption[] {
  const isChild = resolver.schema.tables.get(table)?.parent !== undefined;
  return resolver.storedRows(table).map(({ key }, index) => {
    if (isChild) return { value: key, label: describeRow(resolver, table, key), keywords: key };
    const name = viewShown(resolver).cellAt(table, index, 'name')?.value;
    return typeof name === 'string' && name !== '' && name !== key
      ? { value: key, label: name, hint: key }
      : { value: key, label: key };
  });
}

export function PickerList<O extends PickerOption>({
  options,
  current,
  onPick,
  placeholder = messages.search,
}: {
  options: readonly O[];
  /** The value that the list opens on. */
  current?: string;
  onPick(option: O): void;
  placeholder?: Text;
}) {
  const [search, setSearch] = useState('');
  const found = useMemo(() => searchOptions(options, search), [options, search]);
  const isCurrentShown = options.slice(0, MAX_SHOWN).some(({ value }) => value === current);
  return (
    <Command
      className="picker"
      defaultValue={isCurrentShown ? `:${current}` : undefined}
      shouldFilter={false}
      label={t(placeholder)}
      vimBindings={false}
    >
      <Command.Input autoFocus value={search} onValueChange={setSearch} placeholder={t(placeholder)} />
      <Command.List label={t(placeholder)}>
        {found.slice(0, MAX_SHOWN).map((option) => (
          <Command.Item
            key={option.value}
            value={`:${option.value}`}
            className="menu-item"
            onSelect={() => onPick(option)}
          >
            {option.picture ?? (
              <span className="menu-icon">{option.icon && <option.icon size={14} aria-hidden />}</span>
            )}
            <span className="clip">{option.label}</span>
            {option.hint && <span className="hint clip">{option.hint}</span>}
          </Command.Item>
        ))}
      </Command.List>
      {found.length === 0 && <p className="picker-note">{t(messages.noMatch)}</p>}
      {found.length > MAX_SHOWN && (
        <p className="picker-note">{t(messages.moreMatches({ count: found.length - MAX_SHOWN }))}</p>
      )}
    </Command>
  );
}

interface PickerProps {
  label: Text | string;
  /** A long list is given as a function, which is called only when the list opens. It then needs `chosen`. */
  options: readonly PickerOption[] | (() => readonly PickerOption[]);
  value: string | undefined;
  /** The label of the value. */
  chosen?: string;
  onChange(value: string): void;
  placeholder?: Text;
}

/** One of many, found by typing. */
export function Picker({ label, options, value, chosen, onChange, placeholder = messages.choose }: PickerProps) {
  const [isOpen, setIsOpen] = useState(false);
  const listed = typeof options !== 'function' ? options : isOpen ? options() : [];
  return (
    <Popover.Root open={isOpen} onOpenChange={setIsOpen} modal>
      <Popover.Trigger className="input picker-trigger" aria-label={t(label)}>
        <span className="clip">
          {chosen ?? listed.find((option) => option.value === value)?.label ?? value ?? t(placeholder)}
        </span>
        <ChevronsUpDown size={13} aria-hidden />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="popover picker-popover"
          align="start"
          sideOffset={2}
          collisionPadding={8}
          aria-label={t(label)}
        >
          <PickerList
            options={listed}
            current={value}
            onPick={(option) => {
              setIsOpen(false);
              onChange(option.value);
            }}
          />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
