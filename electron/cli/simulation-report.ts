import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { formatAmount, formatDuration } from '#core/base/text/format.ts';
import type { Language, Text } from '#core/base/text/text.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { flagLongestWait } from '#core/game/lab/flags.ts';
import { type Campaign, type CampaignOptions, simulateCampaign } from '#core/game/simulation/campaign.ts';
import type { Comparison } from '#core/game/simulation/compare.ts';
import { listLives, readLedger, readPerkLevels, totalCurrencies } from '#core/game/simulation/ledger.ts';
import { findWorstWait, locateCosts } from '#core/game/simulation/slot-run.ts';
import { END_FIGURES, type EndState, readEndState, simulateSpread } from '#core/game/simulation/spread.ts';
import { retraceSlot } from '#core/game/simulation/trace.ts';
import { describeBuyersWall, findPlannerWait, findWall } from '#core/game/simulation/walls.ts';
import { hasResets } from '#core/game/wallets/compile.ts';
import { ContentFailure, type Report } from './command.ts';
import { formatTable } from './output.ts';
import { messages } from './simulate-messages.ts';

type Cells = (Text | string)[][];

/** Past this many slots, people get a row for each city. */
const MAX_SLOT_ROWS = 20;
/** And past this many upgrades, their sum. */
const MAX_UPGRADE_ROWS = 12;
/** And past this many lives, the first and the last of them. */
const MAX_LIFE_ROWS = 20;

/** Once the call has been checked, whatever stops a simulation is the content's doing. */
export function blameContent<T>(simulate: () => T): T {
  const result = catchFailure(simulate);
  if (result instanceof Failure) throw new ContentFailure(result.text, result.place);
  return result;
}

function tabulateFigures(states: readonly EndState[]): Cells {
  return END_FIGURES.map((figure) => [
    messages[figure],
    ...states.map((state) => (figure === 'seconds' ? formatDuration : formatAmount)(state[figure])),
  ]);
}

function tabulateUpgrades(upgrades: Readonly<Record<string, number>>): Cells {
  const levels = Object.values(upgrades);
  if (levels.length <= MAX_UPGRADE_ROWS) return Object.entries(upgrades).map(([key, level]) => [key, String(level)]);
  return [
    [
      messages.upgradesBought,
      messages.someOf({ some: levels.filter((level) => level > 0).length, all: levels.length }),
    ],
    [messages.upgradeLevels, String(levels.reduce((sum, level) => sum + level, 0))],
  ];
}

function tabulateSlots({ slots }: Campaign): Cells {
  const isByCity = slots.length > MAX_SLOT_ROWS;
  const rows = new Map<string, { seconds: number; wait: number; income: number }>();
  for (const { key, id, city, seconds, longestWaitSeconds, income } of slots) {
    const name = isByCity ? city : `${id} ${key}`;
    const before = rows.get(name) ?? { seconds: 0, wait: 0 };
    rows.set(name, {
      seconds: before.seconds + seconds,
      wait: Math.max(before.wait, longestWaitSeconds),
      income,
    });
  }
  return [
    [isByCity ? messages.city : messages.slotHeading, messages.seconds, messages.longestWait, messages.income],
    ...[...rows].map(([name, row]) => [
      name,
      formatDuration(row.seconds),
      formatDuration(row.wait),
      formatAmount(row.income),
    ]),
  ];
}

/** Currencies, perks and lives, for those that the project has. */
function tabulateWallet({ slots }: Campaign): Cells[] {
  const currencies = Object.entries(totalCurrencies(slots)).map(([key, { earned, spent, balance }]) => [
    key,
    ...[earned, spent, balance].map((amount) => formatAmount(amount)),
  ]);
  const perks = Object.entries(readPerkLevels(slots)).map(([key, level]) => [key, String(level)]);
  const lives = listLives(slots).map(({ seconds, earned, gained }, at) => [
    String(at + 1),
    formatDuration(seconds),
    formatAmount(earned),
    formatAmount(gained),
  ]);
  if (lives.length > MAX_LIFE_ROWS + 1)
    lives.splice(MAX_LIFE_ROWS / 2, lives.length - MAX_LIFE_ROWS, ['…', '', '', '']);
  return [
    [[messages.currency, messages.gained, messages.spent, messages.balance], ...currencies],
    [[messages.perk, messages.level], ...perks],
    [[messages.life, messages.seconds, messages.earned, messages.gained], ...lives],
  ].filter((cells) => cells.length > 1);
}

/** Every purchase, with its time on the campaign's clock. */
function listPurchases(resolver: Resolver, { policy, slots }: Campaign, seed: number | undefined) {
  return slots.flatMap((played) => {
    const { id, startSeconds } = played;
    return retraceSlot(resolver, played, policy, seed).purchases.map(
      ({ seconds, kind, key, level, cost, waitSeconds, incomeAfter: income }) => {
        return { seconds: startSeconds + seconds, slot: id, kind, key, level, cost, waitSeconds, income };
      },
    );
  });
}

/** The longest wait of all, if it is a wall, and whether it is only the buyer's. */
function judgeWall(resolver: Resolver, { policy, slots }: Campaign, seed: number | undefined) {
  const worst = findWorstWait(slots);
  const wall = worst && findWall(resolver, policy, worst);
  if (!wall) return undefined;
  const plannerWaitSeconds = findPlannerWait(resolver, wall, worst.carry, seed) ?? null;
  const { address } = flagLongestWait(policy, locateCosts(resolver, worst));
  const isBuyers = plannerWaitSeconds !== null;
  return { slot: worst.id, waitSeconds: worst.longestWaitSeconds, address, isBuyers, plannerWaitSeconds };
}

export function reportCampaign(
  resolver: Resolver,
  options: CampaignOptions,
  { runs, trace }: { runs?: number; trace: boolean },
  language: Language,
): Report {
  const seed = options.seed ?? (runs === undefined ? undefined : 1);
  const campaign = simulateCampaign(resolver, { ...options, seed });
  const { policy, seconds, playSeconds, slots, end } = campaign;
  const state = readEndState(campaign);
  const spread = runs === undefined ? undefined : simulateSpread(resolver, { ...options, seed: seed ?? 1 }, runs);
  const purchases = trace ? listPurchases(resolver, campaign, seed) : undefined;

  const tables: (Cells | undefined)[] = [
    purchases && [
      [messages.seconds, messages.slotHeading, messages.purchase, messages.level, messages.cost, messages.income],
      ...purchases.map(({ seconds, slot, kind, key, level, cost, income }) => [
        formatDuration(seconds),
        ...[slot, `${kind} ${key}`, level, formatAmount(cost), formatAmount(income)].map(String),
      ]),
    ],
    tabulateSlots(campaign),
    [...tabulateFigures([state]), ...tabulateUpgrades(end.upgrades)],
    ...tabulateWallet(campaign),
    spread && [
      [messages.overRuns({ count: runs ?? 1 }), 'P10', 'P50', 'P90'],
      ...tabulateFigures(Object.values(spread)),
    ],
  ];
  const wall = judgeWall(resolver, campaign, seed);
  const times = { time: formatDuration(seconds), playTime: formatDuration(playSeconds) };
  return {
    json: {
      ...state,
      policy,
      playSeconds,
      upgrades: end.upgrades,
      slots: slots.map(({ id, key, seconds, playSeconds, income, isComplete }) => {
        return { id, key, seconds, playSeconds, income, isComplete };
      }),
      ...(end.wallet && { wallets: totalCurrencies(slots), perks: readPerkLevels(slots), items: end.wallet.end.items }),
      lives: hasResets(resolver) ? listLives(slots) : undefined,
      wall,
      runs: spread && { count: runs, seed, ...spread },
      trace: purchases,
      ledger: trace && end.wallet ? readLedger(slots) : undefined,
    },
    lines: [
      ...tables.flatMap((cells) => (cells ? formatTable(cells, language).concat('') : [])),
      ...(wall
        ? [messages.wall({ time: formatDuration(wall.waitSeconds), slot: wall.slot, address: wall.address })]
        : []),
      ...(typeof wall?.plannerWaitSeconds === 'number' ? [describeBuyersWall(wall.plannerWaitSeconds)] : []),
      messages.played({ policy, count: slots.length, ...times }),
    ],
  };
}

export function reportComparison({ warning, ...ratios }: Comparison, language: Language): Report {
  const rows = (['sameStall', 'endTakings', 'timeAhead'] as const).map((way) => {
    const ratio = ratios[way];
    return [messages[way], ratio === null ? messages.never : `× ${formatAmount(ratio)}`];
  });
  const warnings = warning ? [warning] : [];
  return {
    json: { ...ratios, warnings: warnings.map(({ address, message }) => ({ address, message: message[language] })) },
    lines: [...formatTable(rows, language), ...warnings.flatMap(({ message }) => ['', message])],
  };
}
