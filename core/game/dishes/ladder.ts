import { setColumnFormula } from '#core/engine/edits/column-definitions.ts';
import { patchRows } from '#core/engine/edits/rows.ts';
import { CellFault } from '#core/engine/formula/fault.ts';
import { type Node, parseFormula } from '#core/engine/formula/parse.ts';
import { type Project, SINGLE_KEY } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';

export const LADDER_COLUMNS = ['price', 'cookSeconds', 'unlockCost'] as const;
export type LadderColumn = (typeof LADDER_COLUMNS)[number];

/** A number in a rule: written in the formula, or held by a setting that the formula names. */
export interface Term {
  readonly value: number;
  readonly setting?: string;
}

export type Rounding = { readonly by: 'round' | 'roundSig' | 'mround'; readonly to: number } | null;

/** A column's formula, when it has the form `base × step ^ tier` or `base + step × tier`, rounded or not. */
export interface GrowthRule {
  readonly growth: 'multiply' | 'add';
  readonly base: Term;
  readonly step: Term;
  /** The tier whose value is the base. */
  readonly baseTier: number;
  readonly rounding: Rounding;
}

export function formulaOfColumn(resolver: Resolver, column: LadderColumn): string | undefined {
  return resolver.schema.tables.get('dishes')?.columns.get(column)?.formula;
}

function readLiteral(node: Node | undefined): number | undefined {
  if (node?.kind === 'literal') return typeof node.value === 'number' ? node.value : undefined;
  const size = node?.kind === 'unary' && node.op === '-' ? readLiteral(node.operand) : undefined;
  return size === undefined ? undefined : -size;
}

function readTerm(resolver: Resolver, node: Node): Term | undefined {
  const literal = readLiteral(node);
  if (literal !== undefined) return { value: literal };
  const isQualified = node.kind === 'member' && node.object.kind === 'name' && node.object.name === 'settings';
  const isBare = node.kind === 'name' && !isDishColumn(resolver, node.name);
  const setting = isQualified ? node.member.name : isBare ? node.name : undefined;
  const cell = setting === undefined ? undefined : resolver.cell('settings', SINGLE_KEY, setting);
  // A setting that is bad for now is still the rule's, and is mended in the rule's own field.
  return cell && { setting, value: typeof cell.value === 'number' ? cell.value : Number.NaN };
}

function isDishColumn(resolver: Resolver, name: string): boolean {
  return resolver.schema.tables.get('dishes')?.columns.has(name) ?? false;
}

/** The k of `tier - k`. */
function readBaseTier(node: Node): number | undefined {
  if (node.kind === 'name') return node.name === 'tier' ? 0 : undefined;
  return node.kind === 'binary' && node.op === '-' && readBaseTier(node.left) === 0
    ? readLiteral(node.right)
    : undefined;
}

function readRounding(node: Node): [Rounding, Node] {
  if (node.kind !== 'call' || node.callee.kind !== 'name' || node.args.length > 2) return [null, node];
  const name = node.callee.name.toLowerCase();
  const by = (['round', 'roundSig', 'mround'] as const).find((each) => each.toLowerCase() === name);
  const [inner, second] = node.args;
  const to = !second && by === 'round' ? 0 : readLiteral(second);
  return by && inner && to !== undefined ? [{ by, to }, inner] : [null, node];
}

/** Nothing, if the column has no formula or one of another form. */
export function readGrowthRule(resolver: Resolver, column: LadderColumn): GrowthRule | undefined {
  const tree = parseFormula(formulaOfColumn(resolver, column) ?? '');
  if (tree instanceof CellFault) return undefined;
  const [rounding, sum] = readRounding(tree);
  if (sum.kind !== 'binary' || sum.right.kind !== 'binary') return undefined;
  const { op, left, right } = sum.right;
  const growth = sum.op === '*' && op === '^' ? 'multiply' : sum.op === '+' && op === '*' ? 'add' : undefined;
  const [stepNode, tierNode] = growth === 'add' && readBaseTier(left) !== undefined ? [right, left] : [left, right];
  const [base, step, baseTier] = [readTerm(resolver, sum.left), readTerm(resolver, stepNode), readBaseTier(tierNode)];
  return growth && base && step && baseTier !== undefined ? { growth, base, step, baseTier, rounding } : undefined;
}

export function writeGrowthRule(
  { growth, base, step, baseTier, rounding }: GrowthRule,
  isTaken = (_: string) => false,
): string {
  const write = ({ setting, value }: Term) =>
    setting === undefined ? value : isTaken(setting) ? `settings.${setting}` : setting;
  const tier = baseTier === 0 ? 'tier' : `(tier - ${baseTier})`;
  const exact =
    growth === 'multiply' ? `${write(base)} * ${write(step)} ^ ${tier}` : `${write(base)} + ${write(step)} * ${tier}`;
  if (!rounding) return exact;
  return rounding.by === 'round' && rounding.to === 0 ? `round(${exact})` : `${rounding.by}(${exact}, ${rounding.to})`;
}

/** Stores a rule, touching only what differs: a new growth for a rule over settings changes one setting. */
export function setGrowthRule(resolver: Resolver, column: LadderColumn, rule: GrowthRule): Project {
  const present = readGrowthRule(resolver, column);
  const settings = [rule.base, rule.step].flatMap(({ setting, value }) =>
    setting === undefined || Number.isNaN(value) || resolver.cell('settings', SINGLE_KEY, setting)?.value === value
      ? []
      : [[setting, value]],
  );
  const project = patchRows(resolver.project, 'settings', [[SINGLE_KEY, Object.fromEntries(settings)]]);
  if (present && writeGrowthRule(present) === writeGrowthRule(rule)) return project;
  return setColumnFormula(
    project,
    'dishes',
    column,
    writeGrowthRule(rule, (name) => isDishColumn(resolver, name)),
  );
}
