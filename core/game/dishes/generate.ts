import type { Language, Text } from '#core/base/text/text.ts';
import { defineColumn } from '#core/engine/edits/column-definitions.ts';
import { createKeyMaker } from '#core/engine/edits/keys.ts';
import { insertRows } from '#core/engine/edits/rows.ts';
import type { Project } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { type GrowthRule, LADDER_COLUMNS, type LadderColumn, readGrowthRule, setGrowthRule } from './ladder.ts';
import { messages } from './messages.ts';
import { listTiers, overrideTier } from './tiers.ts';

export const MAX_TIERS = 200;

export interface LadderPlan {
  readonly tierCount: number;
  readonly rules: Readonly<Record<LadderColumn, GrowthRule>>;
  /** Values typed into dishes are removed, so that every dish follows the rules. */
  readonly clearsOverrides: boolean;
}

const rule = (
  growth: GrowthRule['growth'],
  base: number,
  step: number,
  rounding: GrowthRule['rounding'],
): GrowthRule => ({
  growth,
  base: { value: base },
  step: { value: step },
  baseTier: 0,
  rounding,
});

/** What the dialog opens on, for a column that has no rule yet. */
const FIRST_RULES: LadderPlan['rules'] = {
  price: rule('multiply', 6, 1.45, { by: 'roundSig', to: 2 }),
  cookSeconds: rule('add', 1.6, 0.2, { by: 'round', to: 2 }),
  unlockCost: rule('multiply', 100, 3, { by: 'roundSig', to: 2 }),
};
const FIRST_TIER_COUNT = 10;

const SETTINGS = {
  price: { base: 'firstTierPrice', step: 'tierPriceGrowth', unit: 'amount' },
  cookSeconds: { base: 'firstTierSeconds', step: 'tierExtraSeconds', unit: 'seconds' },
  unlockCost: { base: 'firstTierUnlockCost', step: 'tierUnlockGrowth', unit: 'amount' },
} as const;

/** The ladder as it stands, with a first guess at whatever it lacks. */
export function suggestLadder(resolver: Resolver): LadderPlan {
  const top = listTiers(resolver).at(-1)?.tier;
  const ruleOf = (column: LadderColumn) => readGrowthRule(resolver, column) ?? FIRST_RULES[column];
  return {
    tierCount: top === undefined ? FIRST_TIER_COUNT : Math.min(MAX_TIERS, top + 1),
    rules: { price: ruleOf('price'), cookSeconds: ruleOf('cookSeconds'), unlockCost: ruleOf('unlockCost') },
    clearsOverrides: false,
  };
}

/** A new rule keeps its numbers in settings, where formulas, `--set` and the tuner can reach them. */
function startRule(resolver: Resolver, column: LadderColumn, planned: GrowthRule, language: Language): Project {
  let { project } = resolver;
  const addSetting = (wanted: string, label: Text, unit?: string) => {
    let name = wanted;
    for (let count = 2; resolver.schema.tables.get('settings')?.columns.has(name); count++) name = `${wanted}${count}`;
    project = defineColumn(project, 'settings', name, { label: label[language], type: 'number', unit, required: true });
    return name;
  };
  const { base, step, unit } = SETTINGS[column];
  const stored = {
    ...planned,
    base: { value: planned.base.value, setting: addSetting(base, messages[base], unit) },
    step: { value: planned.step.value, setting: addSetting(step, messages[step]) },
  };
  return setGrowthRule(new Resolver(project), column, stored);
}

/** Sets the three rules, and adds a dish to each tier that has none. No dish is ever removed. */
export function generateLadder(start: Project, plan: LadderPlan, language: Language): Project {
  const tiers = listTiers(new Resolver(start));
  let project = start;
  for (const column of LADDER_COLUMNS) {
    const resolver = new Resolver(project);
    project = readGrowthRule(resolver, column)
      ? setGrowthRule(resolver, column, plan.rules[column])
      : startRule(resolver, column, plan.rules[column], language);
    if (plan.clearsOverrides) for (const tier of tiers) project = overrideTier(project, tier, column, undefined);
  }
  const makeKey = createKeyMaker(project, 'dishes');
  const missing = Array.from({ length: plan.tierCount }, (_, tier) => tier).filter(
    (tier) => !tiers.some((each) => each.tier === tier),
  );
  return insertRows(
    project,
    'dishes',
    missing.map((tier) => ({ key: makeKey(`dish${tier}`), name: messages.newDish({ tier })[language], tier })),
  );
}
