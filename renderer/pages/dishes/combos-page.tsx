import './combos.css';
import { Plus, Trash2, Utensils } from 'lucide-react';
import { addressOf } from '#core/engine/project/address.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import {
  addCombo,
  addComboBonus,
  type ComboReach,
  findComboReach,
  listBonuses,
  listMenus,
} from '#core/game/dishes/combos.ts';
import { combos, modifiers } from '#core/game/economy/modifier-tables.ts';
import { displayValue } from '#core/tools/grid/display.ts';
import { askName } from '#renderer/base/controls/ask-name.tsx';
import { Button, IconButton } from '#renderer/base/controls/buttons.tsx';
import { AddressLink, EmptyState, Notice, PageFrame } from '#renderer/base/controls/layout.tsx';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { goToPage } from '#renderer/base/state/navigation.ts';
import { getProject, useResolver } from '#renderer/base/state/project.ts';
import { useSubject } from '#renderer/base/state/subject.ts';
import { CellField } from '#renderer/parts/field/cell-field.tsx';
import { ProblemNotices } from '#renderer/parts/problems/problem-notices.tsx';
import { useProblemsWithin } from '#renderer/parts/problems/store.ts';
import { deleteRows } from '#renderer/parts/references/delete-rows.tsx';
import { ComboMatrix } from './combo-matrix.tsx';
import { messages } from './messages.ts';

export const COMBOS_PAGE = 'combos';
const MAX_NAMED = 6;

export async function createCombo(): Promise<void> {
  const name = await askName({ title: messages.addCombo, label: messages.name, action: messages.create });
  if (name === undefined) return;
  const { key } = addCombo(getProject(), name);
  if (await edit(messages.addCombo, (project) => addCombo(project, name).project))
    goToPage(COMBOS_PAGE, addressOf('combos', key));
}

export function CombosPage() {
  const resolver = useResolver();
  const combo = useSubject('combos', (_, { table, key }) => (table === 'combos' ? key : undefined));
  const create = (
    <Button icon={Plus} variant={combo === undefined ? 'primary' : undefined} onClick={createCombo}>
      {t(messages.newCombo)}
    </Button>
  );
  if (combo === undefined)
    return (
      <PageFrame title={messages.combos} description={messages.combosAbout}>
        <EmptyState icon={Utensils} title={messages.noCombos} hint={messages.noCombosHint}>
          {create}
        </EmptyState>
      </PageFrame>
    );
  const menus = listMenus(resolver);
  const reaches = new Map(resolver.keys('combos').map((key) => [key, findComboReach(resolver, key, menus)]));
  return (
    <PageFrame title={messages.combos} description={messages.combosAbout} actions={create} isFlush>
      <ComboCard key={combo} combo={combo} reach={reaches.get(combo) as ComboReach} />
      <ComboMatrix selected={combo} menus={menus} reaches={reaches} />
    </PageFrame>
  );
}

function ComboCard({ combo, reach: { templates, reason } }: { combo: string; reach: ComboReach }) {
  const resolver = useResolver();
  const problems = useProblemsWithin(addressOf('combos', combo));
  const bonuses = listBonuses(resolver, combo);
  const at = (column: string) => addressOf('combos', combo, column);
  const describeBonus = (key: string) => {
    const template = resolver.value(modifiers, key, 'template');
    const stat = displayValue(modifiers.columns.stat, resolver.value(modifiers, key, 'stat'), getLanguage());
    const words = messages.bonusOn({
      stat,
      place: template ? nameOfRow(resolver, 'templates', template) : messages.everywhere,
    });
    return `${t(words)} ${resolver.value(modifiers, key, 'operation') === 'add' ? '+' : '×'}`;
  };
  return (
    <section className="combo-card" aria-label={nameOfRow(resolver, 'combos', combo)}>
      <div className="combo-fields">
        <CellField address={at('name')} />
        <CellField address={at('rule')} />
        {resolver.value(combos, combo, 'rule') !== 'dishesOpen' && <CellField address={at('count')} />}
        {bonuses.slice(0, 2).map((key) => (
          <CellField key={key} address={addressOf('modifiers', key, 'value')} label={describeBonus(key)} />
        ))}
      </div>
      <div className="row combo-verdict">
        <div className="grow stack">
          {reason && (
            <Notice tone="warning">
              <strong>{t(messages.neverMet)}</strong> · {t(reason)}
            </Notice>
          )}
          {templates.length > 0 && (
            <p className="row wrap">
              <span className="good-text">{t(messages.metIn({ count: templates.length }))}</span>
              {templates.slice(0, MAX_NAMED).map((key) => (
                <AddressLink key={key} address={addressOf('templates', key)}>
                  {nameOfRow(resolver, 'templates', key)}
                </AddressLink>
              ))}
              {templates.length > MAX_NAMED && (
                <span className="muted">{t(messages.moreRestaurants({ count: templates.length - MAX_NAMED }))}</span>
              )}
            </p>
          )}
          {!reason && templates.length === 0 && <ProblemNotices problems={problems.slice(0, 1)} />}
        </div>
        {bonuses.length === 0 && (
          <Button icon={Plus} onClick={() => edit(messages.addBonus, (project) => addComboBonus(project, combo))}>
            {t(messages.addBonus)}
          </Button>
        )}
        <IconButton icon={Trash2} label={messages.deleteCombo} onClick={() => deleteRows('combos', [combo])} />
      </div>
    </section>
  );
}
