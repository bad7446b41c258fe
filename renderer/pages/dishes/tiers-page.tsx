import './dishes.css';
import { ChartNoAxesColumnIncreasing, SquareFunction, WandSparkles } from 'lucide-react';
import { useCallback } from 'react';
import type { Row } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import {
  formulaOfColumn,
  LADDER_COLUMNS,
  type LadderColumn,
  readGrowthRule,
  setGrowthRule,
} from '#core/game/dishes/ladder.ts';
import { listTiers } from '#core/game/dishes/tiers.ts';
import { dishes } from '#core/game/economy/tables.ts';
import { Button, IconButton } from '#renderer/base/controls/buttons.tsx';
import { EmptyState, PageFrame, Section } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { getResolver, useResolver } from '#renderer/base/state/project.ts';
import { useSubject } from '#renderer/base/state/subject.ts';
import { editColumnFormula } from '#renderer/parts/formula/column-formula.tsx';
import { FormulaText } from '#renderer/parts/formula/formula-text.tsx';
import { Grid } from '#renderer/parts/grid/grid.tsx';
import { openGenerateDialog } from './generate-dialog.tsx';
import { findWorseTiers, labelOf } from './measures.ts';
import { messages } from './messages.ts';
import { RuleFields } from './rule-fields.tsx';
import { TierCharts } from './tier-charts.tsx';
import { TierTable } from './tier-table.tsx';

export function TiersPage() {
  const resolver = useResolver();
  const dish = useSubject('dishes', (_, { table, key }) => (table === 'dishes' ? key : undefined));
  const tiers = listTiers(resolver);
  const generate = (
    <Button icon={WandSparkles} variant={tiers.length === 0 ? 'primary' : undefined} onClick={openGenerateDialog}>
      {t(messages.generateLadder)}
    </Button>
  );
  if (tiers.length === 0)
    return (
      <PageFrame title={messages.dishTiers} description={messages.about}>
        <EmptyState icon={ChartNoAxesColumnIncreasing} title={messages.noDishes} hint={messages.noDishesHint}>
          {generate}
        </EmptyState>
      </PageFrame>
    );
  const selected = resolver.value(dishes, dish ?? '', 'tier');
  const ladder = { tiers, selected, worse: findWorseTiers(resolver, tiers) };
  return (
    <PageFrame title={messages.dishTiers} description={messages.about} actions={generate}>
      <div className="rule-cards">
        {LADDER_COLUMNS.map((column) => (
          <RuleCard key={column} column={column} />
        ))}
      </div>
      <TierCharts {...ladder} />
      <Section title={messages.tiers} description={messages.tiersHint}>
        <TierTable {...ladder} />
      </Section>
      {selected !== undefined && <TierDishes key={selected} tier={selected} />}
    </PageFrame>
  );
}

function RuleCard({ column }: { column: LadderColumn }) {
  const resolver = useResolver();
  const [rule, source] = [readGrowthRule(resolver, column), formulaOfColumn(resolver, column)];
  const label = labelOf(column);
  return (
    <fieldset className="card rule-card" aria-label={t(label)}>
      <div className="row">
        <h2 className="grow">{t(label)}</h2>
        <IconButton
          icon={SquareFunction}
          label={messages.editFormula}
          onClick={() => editColumnFormula('dishes', column)}
        />
      </div>
      {rule ? (
        <RuleFields
          rule={rule}
          waitsForEnter
          isDuration={column === 'cookSeconds'}
          onChange={(changed, part) =>
            edit(
              messages.editRule({ column: label }),
              (project) => setGrowthRule(new Resolver(project), column, changed),
              {
                joins: `rule ${column} ${part}`,
              },
            )
          }
        />
      ) : source === undefined ? (
        <p className="muted">{t(messages.noRule)}</p>
      ) : (
        <FormulaText source={`=${source}`} />
      )}
    </fieldset>
  );
}

function TierDishes({ tier }: { tier: number }) {
  const where = useCallback(({ key }: Row) => getResolver().value(dishes, key, 'tier') === tier, [tier]);
  const label = messages.dishesOfTier({ tier });
  return (
    <Section title={label}>
      <Grid table="dishes" label={label} where={where} seed={{ tier }} maxRows={10} />
    </Section>
  );
}
