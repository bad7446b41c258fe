import { Plus } from 'lucide-react';
import { useCallback } from 'react';
import type { Row } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { isLevelBonus } from '#core/game/templates/build.ts';
import { listTemplateDishes } from '#core/game/templates/reach.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { Section } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { goToTable } from '#renderer/base/state/navigation.ts';
import { getResolver, useResolver } from '#renderer/base/state/project.ts';
import { Grid } from '#renderer/parts/grid/grid.tsx';
import { createUpgrade } from './dialogs.tsx';
import { messages } from './messages.ts';

const EFFECT_COLUMNS = ['name', 'stat', 'operation', 'value', 'target', 'condition', 'upgrade', 'combo'];

/** A table's columns, the designer's own included, less its parent and its place. `leading` come first. */
export function listColumns({ schema }: Resolver, table: string, leading: readonly string[] = []): string[] {
  const { columns, parent } = schema.tables.get(table) ?? {};
  return [...new Set([...leading, ...(columns?.keys() ?? [])])].filter((name) => name !== parent && name !== 'index');
}

export function DishesTab({ template }: { template: string }) {
  const resolver = useResolver();
  const menu = listTemplateDishes(resolver, template);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the list is new at every render, so its keys stand for it
  const where = useCallback(({ key }: Row) => menu.includes(key), [menu.join('.')]);
  return (
    <Section title={messages.dishes} description={messages.dishesHint}>
      <Grid table="dishes" where={where} columns={listColumns(resolver, 'dishes')} maxRows={20} />
    </Section>
  );
}

function SharedRows({ table }: { table: string }) {
  const shared = useResolver().keys(table, '');
  if (shared.length === 0) return null;
  return (
    <p>
      <Button variant="link" onClick={() => goToTable(`${table}.${shared[0]}`)}>
        {t(messages.sharedRows({ count: shared.length }))}
      </Button>
    </p>
  );
}

const isOtherBonus = ({ key }: Row) => !isLevelBonus(getResolver(), key);

export function UpgradesTab({ template }: { template: string }) {
  const resolver = useResolver();
  return (
    <>
      <Section
        title={messages.upgrades}
        description={messages.upgradesHint}
        actions={
          <Button icon={Plus} onClick={() => createUpgrade(template)}>
            {t(messages.newUpgrade)}
          </Button>
        }
      >
        <Grid table="upgrades" parent={template} columns={listColumns(resolver, 'upgrades')} maxRows={10} />
        <SharedRows table="upgrades" />
      </Section>
      <Section title={messages.effects} description={messages.effectsHint}>
        <Grid
          table="modifiers"
          label={messages.effects}
          parent={template}
          where={isOtherBonus}
          seed={{ template, condition: 'upgrade' }}
          columns={listColumns(resolver, 'modifiers', EFFECT_COLUMNS)}
          maxRows={10}
        />
        <SharedRows table="modifiers" />
      </Section>
    </>
  );
}
