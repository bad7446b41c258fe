import fc from 'fast-check';
import { formula } from '#core/engine/project/project.ts';
import { buildProject } from '#core/testing/projects.ts';

const between = (min: number, max: number) =>
  fc.integer({ min: 0, max: 9973 }).map((n) => min + ((max - min) * n) / 9973);
const whole = (min: number, max: number) => fc.integer({ min, max });
const some = <T>(each: fc.Arbitrary<T>, minLength: number, maxLength: number) =>
  fc.array(each, { minLength, maxLength });
/** The place of the slot at which a gate opens. */
const gate = fc.option(whole(0, 3), { freq: 2 });
const currency = fc.constantFrom('gems', 'gems', 'dust');
const gift = fc.constantFrom('gems', 'gems', 'dust', 'perk0', 'perk1', 'rush', 'hat');

/** A small clicker of a few slots with a wallet, as plain numbers that both the tables and the reference are made from. */
export const walletGames = fc.record({
  generators: some(fc.record({ output: between(1, 3), cost: between(5000, 20_000), manual: fc.boolean() }), 1, 2),
  slotCount: whole(1, 4),
  endsEndless: fc.boolean(),
  startsClosed: fc.boolean(),
  tapCoins: between(0.1, 1),
  /** Each is in the first city, in the second, or anywhere. */
  rewards: some(
    fc.record({
      trigger: fc.constantFrom('slotCompleted', 'cityCompleted', 'star', 'vip', 'day', 'advert', 'dollar'),
      gift: fc.oneof(gift, fc.constantFrom('gems', 'box')),
      amount: whole(1, 3),
      city: fc.option(whole(0, 1), { freq: 2 }),
      gate,
    }),
    2,
    7,
  ),
  perks: some(
    fc.record({ currency, cost: whole(5, 40), maxLevel: whole(1, 4), value: between(1.05, 1.5), gate }),
    2,
    2,
  ),
  box: fc.record({ cost: whole(30, 60), draws: whole(1, 2), pity: fc.option(whole(1, 4)), gate }),
  drops: some(fc.record({ gift, weight: whole(1, 9), rare: fc.boolean() }), 1, 4),
  wishes: some(fc.record({ ware: fc.constantFrom('perk0', 'perk1', 'box', 'rush', 'hat'), upTo: whole(1, 4) }), 0, 3),
  start: whole(0, 30),
  rushSeconds: between(500, 20_000),
  /** What each unit of dust adds to prices. */
  perDust: fc.constantFrom(0, 0.01),
  advertsPerDay: whole(0, 3),
  dollarsPerDay: fc.constantFrom(0, 0.25, 1.5),
  /** With it, the player stays this long every eight hours. */
  visitSeconds: fc.option(between(2000, 15_000), { freq: 2 }),
  vipGapSeconds: between(5000, 20_000),
  reset: fc.option(
    fc.record({
      unit: between(2000, 20_000),
      cumulative: fc.boolean(),
      scope: fc.constantFrom('slot', 'campaign'),
      ratio: between(0.3, 1.5),
      atLeast: whole(1, 3),
      gate,
    }),
    { freq: 2 },
  ),
});

export type WalletGame = typeof walletGames extends fc.Arbitrary<infer Value> ? Value : never;

export const STOP_SECONDS = 6.3 * 86_400;

function describeGift(name: string, chestColumn = 'chest') {
  const column = { gems: 'currency', dust: 'currency', box: chestColumn, rush: 'item', hat: 'item' }[name] ?? 'perk';
  return { [column]: name };
}

export function buildWalletProject(game: WalletGame) {
  const { generators, slotCount, visitSeconds, reset, vipGapSeconds } = game;
  const gateAt = (place: number | null) => (place === null ? null : `at${place}`);
  const amountOf = (name: string, amount: number) =>
    name === 'gems' ? formula(`${amount} * (5 + cityIndex + playerLevel)`) : amount;
  const tables = {
    cities: [0, 1].map((at) => ({ key: `c${at}`, mult: 1, costMult: 1 + at })),
    templates: [{ key: 'Works', maxLevel: 4, anyOrder: true, startsClosed: game.startsClosed, startCoins: 0 }],
    slots: Array.from({ length: slotCount }, (_, at) => {
      return {
        key: `s${at}`,
        city: `c${at >> 1}`,
        template: 'Works',
        endless: game.endsEndless && at === slotCount - 1,
      };
    }),
    gates: [0, 1, 2, 3].map((at) =>
      at % 2 === 1 && at < slotCount ? { key: `at${at}`, slot: `s${at}` } : { key: `at${at}`, playerLevel: at + 1 },
    ),
    dishes: generators.map(({ output }, at) => ({ key: `d${at}`, price: output, cookSeconds: 1, unlockCost: 1 })),
    stations: generators.map(({ cost, manual }, at) => ({
      ...{ key: `g${at}`, template: 'Works', dish: `d${at}`, scale: 1, manual, openCost: cost / 4 },
      ...{ levelCost: formula(`${cost} * 1.3 ^ level`), levelPrice: formula('level') },
    })),
    currencies: [{ key: 'gems', start: game.start }, { key: 'dust' }],
    items: [
      { key: 'rush', durationSeconds: game.rushSeconds, currency: 'gems', cost: 7 },
      { key: 'hat', currency: 'dust', cost: 3 },
    ],
    perks: game.perks.map(({ currency, cost, maxLevel, gate }, at) => ({
      ...{ key: `perk${at}`, currency, cost: formula(`${cost} * (level + 1)`), maxLevel, gate: gateAt(gate) },
      ...{ duplicateCurrency: 'dust', duplicateAmount: 2 },
    })),
    chests: [{ key: 'box', currency: 'gems', ...game.box, gate: gateAt(game.box.gate) }],
    drops: game.drops.map(({ gift, weight, rare }, at) => {
      return { key: `drop${at}`, chest: 'box', weight, rare, ...describeGift(gift), amount: amountOf(gift, 1) };
    }),
    rewards: game.rewards.map(({ trigger, gift, amount, city, gate }, at) => ({
      ...{ key: `reward${at}`, trigger, ...describeGift(gift), amount: amountOf(gift, amount) },
      ...{ city: city === null ? null : `c${city}`, gate: gateAt(gate) },
    })),
    modifiers: [
      { key: 'star', condition: 'stationLevel', level: 3, target: 'ownStation', star: true, value: 1.5 },
      { key: 'rushed', condition: 'item', item: 'rush', value: 2 },
      { key: 'hatted', condition: 'item', item: 'hat', value: 1.1 },
      ...game.perks.map(({ value }, at) => ({ key: `bonus${at}`, condition: 'perk', perk: `perk${at}`, value })),
      ...(game.perDust ? [{ key: 'dusty', perCurrency: 'dust', value: formula(`1 + ${game.perDust} * count`) }] : []),
    ],
    resets: [reset ?? []].flat().map(({ unit, cumulative, scope, gate }) => ({
      ...{ key: 'again', currency: 'dust', cumulative, scope, gate: gateAt(gate) },
      gain: formula(`sqrt(${cumulative ? 'lifetimeEarned' : 'lifeEarned'} / ${unit})`),
    })),
    policies: [
      {
        ...{ key: 'player', attended: true, tapsPerSecond: 1, buyer: 'cheapest' },
        ...{ advertsPerDay: game.advertsPerDay, dollarsPerDay: game.dollarsPerDay },
        ...{ resetRatio: reset?.ratio ?? null, resetAtLeast: reset?.atLeast ?? 1 },
      },
    ],
    visits: (visitSeconds === null ? [] : [0, 1, 2]).map((at) => {
      return { key: `v${at}`, policy: 'player', startSeconds: at * 28_800, durationSeconds: visitSeconds };
    }),
    wishes: game.wishes.map(({ ware, upTo }, at) => ({ key: `w${at}`, policy: 'player', ...describeGift(ware), upTo })),
  };
  const settings = {
    ...{ traffic: false, attendedBonus: 1, tipRate: 0, maxCookers: 1, offlineCapSeconds: 10_000 },
    ...{
      tapCoins: game.tapCoins,
      vipPaySeconds: 500,
      vipMinSeconds: vipGapSeconds - 9,
      vipMaxSeconds: vipGapSeconds + 9,
    },
  };
  return buildProject(tables, settings, ['tycoon', 'clicker', 'wallets', 'prestige']);
}
