import { useMemo, useState } from 'react';
import { joinTexts } from '#core/base/text/text.ts';
import { type Project, rowsOf } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { generateLadder, type LadderPlan, MAX_TIERS, suggestLadder } from '#core/game/dishes/generate.ts';
import { formulaOfColumn, LADDER_COLUMNS, readGrowthRule } from '#core/game/dishes/ladder.ts';
import { listTiers } from '#core/game/dishes/tiers.ts';
import { dishes } from '#core/game/economy/tables.ts';
import { displayNumber } from '#core/tools/grid/display.ts';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { Checkbox, Field, NumberInput } from '#renderer/base/controls/fields.tsx';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { goToPage } from '#renderer/base/state/navigation.ts';
import { getProject } from '#renderer/base/state/project.ts';
import { SeverityIcon } from '#renderer/parts/problems/problem-list.tsx';
import { findWorseTiers, labelOf } from './measures.ts';
import { messages } from './messages.ts';
import { RuleFields } from './rule-fields.tsx';

export const TIERS_PAGE = 'dish-tiers';
const SHOWN = [...LADDER_COLUMNS, 'valuePerSecond'] as const;

export async function openGenerateDialog(): Promise<void> {
  const start = getProject();
  const plan = await openDialog<LadderPlan>((close) => <GenerateDialog project={start} onClose={close} />);
  if (!plan) return;
  await edit(messages.generateTitle, (project) => generateLadder(project, plan, getLanguage()));
  goToPage(TIERS_PAGE);
}

function GenerateDialog({ project, onClose }: { project: Project; onClose(plan: LadderPlan): void }) {
  const present = useMemo(() => new Resolver(project), [project]);
  const [plan, setPlan] = useState(() => suggestLadder(present));
  const proposal = useMemo(() => new Resolver(generateLadder(project, plan, getLanguage())), [project, plan]);
  const tiers = listTiers(proposal);
  const worse = findWorseTiers(proposal, tiers);
  const typedCount = rowsOf(project, 'dishes').filter((row) =>
    LADDER_COLUMNS.some((column) => row[column] !== undefined),
  ).length;
  const added = rowsOf(proposal.project, 'dishes').length - rowsOf(project, 'dishes').length;
  const replaced = LADDER_COLUMNS.filter(
    (column) => formulaOfColumn(present, column) !== undefined && !readGrowthRule(present, column),
  );
  return (
    <Dialog
      title={messages.generateTitle}
      description={messages.generateHint}
      size="wide"
      submit={{ label: messages.generate, onSubmit: () => onClose(plan) }}
    >
      <div className="row wrap ladder-count">
        <Field label={messages.tierCount}>
          <NumberInput
            value={plan.tierCount}
            min={1}
            max={MAX_TIERS}
            isInteger
            onChange={(tierCount) => setPlan({ ...plan, tierCount })}
          />
        </Field>
        <span className="muted grow">{t(messages.newDishes({ count: added }))}</span>
        {typedCount > 0 && (
          <Checkbox
            label={messages.clearOverrides({ count: typedCount })}
            checked={plan.clearsOverrides}
            onChange={(clearsOverrides) => setPlan({ ...plan, clearsOverrides })}
          />
        )}
      </div>
      <div className="rule-cards">
        {LADDER_COLUMNS.map((column) => (
          <fieldset key={column} className="card rule-card" aria-label={t(labelOf(column))}>
            <h3>{t(labelOf(column))}</h3>
            <RuleFields
              rule={plan.rules[column]}
              isDuration={column === 'cookSeconds'}
              onChange={(rule) => setPlan({ ...plan, rules: { ...plan.rules, [column]: rule } })}
            />
          </fieldset>
        ))}
      </div>
      {replaced.length > 0 && (
        <Notice tone="warning">{t(messages.replacesFormula({ columns: joinTexts(replaced.map(labelOf)) }))}</Notice>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section className="ladder-proposal scroll" aria-label={t(messages.tiers)} tabIndex={0}>
        <table className="report">
          <thead>
            <tr>
              <th>{t(messages.tier)}</th>
              {SHOWN.map((measure) => (
                <th key={measure} className="number">
                  {t(labelOf(measure))}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {tiers.map(({ tier, typical }) => (
              <tr key={tier}>
                <th>
                  <span className="row">
                    {tier}
                    {worse.has(tier) && <SeverityIcon severity="warning" />}
                    {worse.has(tier) && <span className="warning-text">{t(messages.worseTier)}</span>}
                  </span>
                </th>
                {SHOWN.map((measure) => (
                  <td key={measure} className="number">
                    {Number.isNaN(typical[measure]) ? (
                      <SeverityIcon severity="error" />
                    ) : (
                      displayNumber(dishes.columns[measure], typical[measure], getLanguage())
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </Dialog>
  );
}
