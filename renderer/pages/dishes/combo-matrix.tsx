import { Check } from 'lucide-react';
import { type KeyboardEvent, useState } from 'react';
import { addressOf } from '#core/engine/project/address.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { type ComboReach, listComboDishes, type Menu, toggleComboDish } from '#core/game/dishes/combos.ts';
import { combos } from '#core/game/economy/modifier-tables.ts';
import { dishes } from '#core/game/economy/tables.ts';
import { Checkbox } from '#renderer/base/controls/fields.tsx';
import { searchOptions } from '#renderer/base/controls/picker.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { select } from '#renderer/base/state/location.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';

interface ComboMatrixProps {
  selected: string;
  menus: readonly Menu[];
  reaches: ReadonlyMap<string, ComboReach>;
}

const MAX_ROWS = 400;
const MOVES: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The arrow keys go from tick box to tick box, past the cells that have none. */
function moveFocus(event: KeyboardEvent<HTMLTableSectionElement>): void {
  const move = MOVES[event.key];
  const cell = (event.target as Element).closest('td');
  if (!move || !cell) return;
  event.preventDefault();
  const row = (cell.parentElement as HTMLTableRowElement).sectionRowIndex;
  for (let steps = 1; ; steps++) {
    const next = event.currentTarget.rows[row + steps * move[0]]?.cells[cell.cellIndex + steps * move[1]];
    const box = next?.querySelector('input');
    box?.focus();
    if (!next || box) return;
  }
}

/** A new combo's column is the last, which may be out of view. */
function reveal(heading: HTMLElement | null): void {
  heading?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

function listDishRows(resolver: Resolver, menus: readonly Menu[]) {
  const homes = new Map<string, Set<string>>();
  for (const { template, cookersByDish } of menus)
    for (const dish of cookersByDish.keys())
      homes.set(dish, (homes.get(dish) ?? new Set<string>()).add(nameOfRow(resolver, 'templates', template)));
  return [...new Set(resolver.keys('dishes'))].map((key) => {
    const category = resolver.value(dishes, key, 'category');
    return {
      value: key,
      label: nameOfRow(resolver, 'dishes', key),
      hint: [...(homes.get(key) ?? [])].join(', '),
      keywords: category ? nameOfRow(resolver, 'categories', category) : '',
    };
  });
}

export function ComboMatrix({ selected, menus, reaches }: ComboMatrixProps) {
  const resolver = useResolver();
  const [search, setSearch] = useState('');
  const [isOnlyUsed, setIsOnlyUsed] = useState(false);
  const columns = [...reaches].map(([key, reach]) => ({
    key,
    reach,
    name: nameOfRow(resolver, 'combos', key),
    rule: resolver.value(combos, key, 'rule'),
    listed: new Set(listComboDishes(resolver, key)),
  }));
  // Those in a combo come first, but only as the page opens: a row must not move from under the pointer.
  const [leading] = useState(
    () => new Set(resolver.keys('dishes').length > 30 ? columns.flatMap(({ listed }) => [...listed]) : []),
  );
  const all = listDishRows(resolver, menus)
    .filter(({ value }) => !isOnlyUsed || columns.some(({ listed }) => listed.has(value)))
    .sort((a, b) => Number(leading.has(b.value)) - Number(leading.has(a.value)));
  const rows = searchOptions(all, search);
  const toggle = (combo: string, dish: string) => {
    select(addressOf('combos', combo));
    edit(messages.editCombo, (project) => toggleComboDish(new Resolver(project), combo, dish));
  };
  return (
    <>
      <div className="row wrap combo-filters">
        <input
          className="input"
          type="search"
          aria-label={t(messages.findDish)}
          placeholder={t(messages.findDish)}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <Checkbox label={messages.onlyUsed} checked={isOnlyUsed} onChange={setIsOnlyUsed} />
      </div>
      <div className="fill scroll">
        <table className="combo-matrix" aria-label={t(messages.matrix)}>
          <thead>
            <tr>
              <th>{t(messages.dishes)}</th>
              {columns.map(({ key, name, reach: { templates, reason } }) => (
                <th
                  key={key}
                  ref={key === selected ? reveal : undefined}
                  className={key === selected ? 'is-selected' : undefined}
                >
                  <button
                    type="button"
                    aria-pressed={key === selected}
                    title={name}
                    onClick={() => select(addressOf('combos', key))}
                  >
                    <span>{name}</span>
                    <span
                      className={`badge ${reason ? 'warning' : templates.length > 0 ? 'good' : ''}`}
                      title={t(reason ?? messages.restaurants({ count: templates.length }))}
                    >
                      {templates.length > 0 && <Check size={10} strokeWidth={3} aria-hidden />}
                      {templates.length > 0 ? templates.length : t(reason ? messages.neverMet : messages.unfinished)}
                    </span>
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody onKeyDown={moveFocus}>
            {rows.slice(0, MAX_ROWS).map(({ value: dish, label, hint, keywords: category }, at) => (
              <tr key={dish}>
                <th title={`${label} · ${t(messages.servedIn)}: ${hint || '–'}`}>
                  <div className="clip">{label}</div>
                  <div className={`clip combo-home ${hint ? 'muted' : 'warning-text'}`}>
                    {hint || t(messages.notServed)}
                  </div>
                </th>
                {columns.map(({ key, name, rule, listed }) => (
                  <td key={key} className={key === selected ? 'is-selected' : undefined}>
                    {rule === 'categoriesOpen' ? (
                      <div className="clip muted combo-home" title={`${category} · ${t(messages.countsByCategory)}`}>
                        {category}
                      </div>
                    ) : (
                      <label
                        title={rule === 'cookersOnDish' && listed.size === 0 ? t(messages.countsAsAny) : undefined}
                      >
                        <input
                          type="checkbox"
                          tabIndex={at === 0 ? 0 : -1}
                          aria-label={t(messages.inCombo({ dish: label, combo: name }))}
                          checked={listed.has(dish)}
                          onChange={() => toggle(key, dish)}
                        />
                      </label>
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {rows.length === 0 && <p className="picker-note">{t(messages.noMatch)}</p>}
        {rows.length > MAX_ROWS && (
          <p className="picker-note">{t(messages.moreDishes({ count: rows.length - MAX_ROWS }))}</p>
        )}
      </div>
    </>
  );
}
