import { roundToDigits } from '#core/base/math/round.ts';
import { catchFailure, Failure } from '#core/base/text/failure.ts';
import type { Language } from '#core/base/text/text.ts';
import { addRow } from '#core/engine/edits/keys.ts';
import { patchRows, setCell } from '#core/engine/edits/rows.ts';
import { addressOf } from '#core/engine/project/address.ts';
import {
  findRow,
  formula,
  type JsonObject,
  type Project,
  type Row,
  rowsOf,
  SINGLE_KEY,
} from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { pacingSettings } from '../economy/settings.ts';
import { listSlotsInPlayOrder } from '../progression/slot-view.ts';
import { targets } from '../targets/tables.ts';
import { listNumbers, readWholeValue } from '../tuning/knobs.ts';
import { policyResets, resets } from '../wallets/reset-tables.ts';
import { findScale, measureFirstReset, USUAL_FIRST_EARNED, writeShape } from './gain.ts';
import { messages } from './reset-messages.ts';
import { isEndless, playWithRatio } from './trials.ts';

/** The first reset pays this much, and each one of it adds so much to all prices, so it doubles them. */
const FIRST_GAIN = 10;
const BONUS = '1 + 0.1 * count';
/** It comes after this share of the simulated time, which leaves room for several more. */
const FIRST_LIFE_SHARE = 1 / 12;

/** Adds a currency, a reset that suits what the game earns, and a bonus, and has every simulated player reset. */
export function startPrestige(start: Project, language: Language): Project {
  const resolver = new Resolver(start);
  const [policy] = resolver.keys('policies');
  const play = (player: string) =>
    playWithRatio(resolver, player, null, playWithRatio(resolver, player, null).seconds * FIRST_LIFE_SHARE);
  const played = policy === undefined ? undefined : catchFailure(() => play(policy));
  const earned = (played instanceof Failure ? undefined : played?.earned) || USUAL_FIRST_EARNED;
  let project = start;
  const add = (table: string, wanted: string, name: keyof typeof NAMES, cells: JsonObject = {}) => {
    const [added, key] = addRow(project, table, { key: wanted, name: NAMES[name][language], ...cells });
    project = added;
    return key;
  };
  // A reset that was deleted has left its currency and bonus behind.
  const left = findRow(start, 'modifiers', 'prestigeBonus')?.perCurrency;
  const currency = typeof left === 'string' ? left : add('currencies', 'stars', 'currency');
  const scope = listSlotsInPlayOrder(resolver).length > 1 ? 'campaign' : undefined;
  add(resets.name, 'prestige', 'reset', { currency, ...writeShape('squareRoot', earned, FIRST_GAIN, 1), scope });
  if (currency !== left) add('modifiers', 'prestigeBonus', 'bonus', { value: formula(BONUS), perCurrency: currency });
  const habits = rowsOf(project, 'policies').map(
    ({ key, resetRatio = 1, resetAtLeast = FIRST_GAIN }) => [key, { resetRatio, resetAtLeast }] as const,
  );
  return patchRows(project, 'policies', habits);
}

const NAMES = { currency: messages.currency, reset: messages.reset, bonus: messages.bonus };

/** The cell, or the number in the gain's formula, that earnings are divided by. */
function locateScale(resolver: Resolver, reset: string) {
  const source = resolver.cell(resets.name, reset, 'gain')?.formula ?? '';
  const { written = '', start } = findScale(source) ?? {};
  const [numbers, address] = [listNumbers(source), addressOf(resets.name, reset, 'gain')];
  const at = numbers.findIndex((number) => number.start === start);
  const setting = readWholeValue(resolver, { table: 'settings', key: SINGLE_KEY, column: written });
  if (at >= 0) return { address, parameter: at + 1, value: numbers[at]?.value as number };
  if (setting !== undefined) return { address: addressOf('settings', SINGLE_KEY, written), value: setting };
  throw new Failure(messages.noScale, { address });
}

function putRow(
  project: Project,
  table: string,
  isSame: (row: Row) => boolean,
  fresh: Row,
  cells: JsonObject,
): Project {
  const known = rowsOf(project, table).find(isSame);
  if (known) return patchRows(project, table, [[known.key, cells]]);
  return addRow(project, table, { ...fresh, ...cells })[0];
}

const TOLERANCE = 0.05;
/** The knob goes this many times either way from where the scale is likely to end up. */
const KNOB_REACH = 100;
/** An endless slot is simulated for at least this many first lives. */
const LEAST_LIVES = 4;

const aimOf = (policy: string) => ({ metric: 'lifeSeconds', policy, life: 1 });
const isAimOf = (policy: string) => (row: Row) =>
  Object.entries(aimOf(policy)).every(([name, wanted]) => row[name] === wanted);

/** The middle of what a target asks of a player's first life, if one does. */
export function readAimedSeconds(resolver: Resolver, policy: string): number | undefined {
  const key = rowsOf(resolver.project, targets.name).find(isAimOf(policy))?.key;
  const { min, max } = resolver.row(targets, key ?? '') ?? {};
  const [low, high] = [min ?? max ?? undefined, max ?? min ?? undefined];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}

/** Gives the tuner a target for a player's first life, and a knob on the gain's scale. Throws a Failure. */
export function aimFirstReset(
  start: Project,
  reset: string,
  policy: string,
  seconds: number,
  language: Language,
): Project {
  const resolver = new Resolver(start);
  const { address, parameter, value } = locateScale(resolver, reset);
  const { earned } = measureFirstReset(resolver, reset, policy);
  const likely = earned ? (value * playWithRatio(resolver, policy, null, seconds).earned) / earned || value : value;
  const step = Number(`1e${Number(likely.toExponential().split('e')[1]) - 2}`);
  const bounds = { min: step, max: roundToDigits(likely * KNOB_REACH, 1), step, held: undefined };
  const range = { min: Math.round(seconds * (1 - TOLERANCE)), max: Math.round(seconds * (1 + TOLERANCE)) };
  let project = putRow(
    start,
    'knobs',
    (row) => row.address === address && row.parameter === parameter,
    { key: 'gainScale', name: messages.scale[language], address },
    { parameter, ...bounds },
  );
  project = putRow(
    project,
    'targets',
    isAimOf(policy),
    { key: 'firstReset', name: messages.firstReset[language], ...aimOf(policy) },
    range,
  );
  if (resolver.value(policyResets, policy, 'resetRatio') === null)
    project = patchRows(project, 'policies', [[policy, { resetRatio: 1 }]]);
  const isShort = isEndless(resolver) && resolver.settings(pacingSettings).endlessSeconds < seconds * LEAST_LIVES;
  return isShort
    ? setCell(project, { table: 'settings', key: SINGLE_KEY, column: 'endlessSeconds' }, seconds * LEAST_LIVES)
    : project;
}
