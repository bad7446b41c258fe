// The model played the slow and obvious way, in fixed steps. It shares no rule with the simulator, so it can judge it.
import { type Game, listModifiers, usesLayout } from './game.ts';

const STEPS_A_SECOND = 100;
/** Counted on the bistro's picture: mean walks of 22/3 and 16/3 cells, one spot and two seats. */
const BISTRO = { carrySeconds: [(2 * 22) / 3 / 5, (2 * 16) / 3 / 5], seatLimit: 1 / 2 + 2 / 10 };

interface Owned {
  level: number[];
  cookers: number[];
  upgrade: number[];
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function modify(game: Game, owned: Owned, stat: string, base: number, station: number): number {
  const open = game.stations.filter((_, at) => owned.level[at] > 0);
  const combos = {
    firstTwo: owned.level[0] > 0 && owned.level[1] > 0,
    twoCategories: new Set(open.map(({ category }) => category)).size >= 2,
    twoCookers: owned.cookers.some((count) => count >= 2),
  };
  let [added, factor] = [0, 1];
  for (const modifier of listModifiers(game).filter((each) => each.stat === stat)) {
    const onceIf = (holds: boolean) => (holds ? [-1] : []);
    // One entry for each time that it holds: the station that is its own.
    const owners = {
      always: onceIf(true),
      stationLevel: owned.level.flatMap((level, at) => (level >= modifier.level ? at : [])),
      everyStationLevel: onceIf(owned.level.every((level) => level >= modifier.level)),
      upgrade: Array(owned.upgrade[modifier.upgrade]).fill(
        game.upgrades[modifier.upgrade].station % game.stations.length,
      ),
      combo: onceIf(combos[modifier.combo]),
      item: onceIf(game.ownsItem),
    }[modifier.condition];
    for (const own of owners) {
      const isHit = {
        all: true,
        ownStation: own === station,
        dish: modifier.dish === station,
        category: game.stations[station]?.category === 'hot',
      }[modifier.target];
      if (isHit && modifier.operation === 'add') added += modifier.value;
      else if (isHit) factor *= modifier.value;
    }
  }
  return (base + added) * factor;
}

function measure(game: Game, owned: Owned, attended: boolean) {
  const { stationRatio, levelPriceGrowth, attendedBonus, vipPaySeconds } = game.settings;
  let [rate, value] = [0, 0];
  for (const [at, { price, cookSeconds }] of game.stations.entries()) {
    if (owned.level[at] === 0) continue;
    const cycle = cookSeconds / modify(game, owned, 'speed', 1, at) + (usesLayout(game) ? BISTRO.carrySeconds[at] : 0);
    const own = modify(game, owned, 'cookers', owned.cookers[at], at) / cycle;
    const levelled = price * stationRatio ** at * levelPriceGrowth ** (owned.level[at] - 1);
    rate += own;
    value += own * levelled * modify(game, owned, 'price', 1, at) * game.mult;
  }
  const capacity = Math.min(attended ? rate : rate / attendedBonus, usesLayout(game) ? BISTRO.seatLimit : Infinity);
  const tipRate = modify(game, owned, 'tipRate', game.settings.tipRate, -1);
  const extras = (sales: number) => Math.min(game.tapsPerSecond, sales) * tipRate + (sales * vipPaySeconds) / 120;
  const takingsAt = (sales: number) => (sales + (attended ? extras(sales) : 0)) * (value / rate);
  return { capacity, takingsAt, steady: takingsAt(capacity), meanPrice: value / rate };
}

function listOffers(game: Game, owned: Owned) {
  const { stationRatio, levelCostFactor, levelCostGrowth, cookerCostBase, cookerCostGrowth, maxCookers } =
    game.settings;
  const offers: { kind: string; index: number; cost: number; after: Owned }[] = [];
  const offer = (kind: string, index: number, base: number, station: number, raised: (keyof Owned)[]) => {
    const after = structuredClone(owned);
    for (const count of raised) after[count][index]++;
    offers.push({ kind, index, after, cost: base * game.mult ** 1.25 * modify(game, owned, 'cost', 1, station) });
  };
  for (const [at, { price, unlockCost }] of game.stations.entries()) {
    const [level, scale] = [owned.level[at], stationRatio ** at];
    if (level === 0 && (game.anyOrder || owned.level[at - 1] > 0))
      offer('open', at, unlockCost * scale, at, ['level', 'cookers']);
    if (level > 0 && level < game.maxLevel)
      offer('level', at, levelCostFactor * price * scale * levelCostGrowth ** (level - 1), at, ['level']);
    if (level > 0 && owned.cookers[at] < maxCookers)
      offer('cooker', at, cookerCostBase * scale * cookerCostGrowth ** (sum(owned.cookers) - 1), at, ['cookers']);
  }
  for (const [at, { cost, maxLevel, station }] of game.upgrades.entries()) {
    const own = station % game.stations.length;
    if (owned.level[own] > 0 && owned.upgrade[at] < maxLevel)
      offer('upgrade', at, cost * 2 ** owned.upgrade[at], own, ['upgrade']);
  }
  const order = ['open', 'level', 'cooker', 'upgrade'];
  return offers.sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
}

function findLeast<T>(options: T[], score: (option: T) => number): T | undefined {
  const least = Math.min(...options.map(score));
  return options.find((option) => score(option) <= least * (1 + 1e-9));
}

function choose(game: Game, owned: Owned) {
  const { steady } = measure(game, owned, game.attended);
  const offers = listOffers(game, owned).map((each) => ({
    ...each,
    gain: measure(game, each.after, game.attended).steady - steady,
  }));
  if (game.buyer === 'cheapest') return findLeast(offers, ({ cost }) => cost);
  const gains = offers.filter(({ gain }) => gain >= steady * 1e-9);
  const chores = offers.filter((each) => !gains.includes(each) && ['open', 'level'].includes(each.kind));
  const pick = findLeast(gains, ({ cost, gain }) => cost / steady + cost / gain);
  const chore = findLeast(chores, ({ cost }) => cost);
  return chore && (!pick || chore.cost < pick.cost) ? chore : pick;
}

/** Plays a game to its end. */
export function playInFixedSteps(game: Game) {
  const { traffic: follows, trafficFactor, trafficSeconds, startCoins, offlineCapSeconds } = game.settings;
  const first = game.stations.map((_, at) => Number(at === 0));
  let owned: Owned = { level: [...first], cookers: [...first], upgrade: game.upgrades.map(() => 0) };
  let now = measure(game, owned, game.attended);
  let [steps, coins, traffic] = [0, startCoins, trafficFactor * now.capacity];
  const purchases: { kind: string; index: number; seconds: number }[] = [];

  while (owned.level.some((level) => level < game.maxLevel)) {
    const { kind, index, cost, after } = choose(game, owned);
    while (coins < cost) {
      if (game.visitSeconds !== null && steps % (600 * STEPS_A_SECOND) === game.visitSeconds * STEPS_A_SECOND) {
        const [away, awaySeconds] = [measure(game, owned, false), 600 - game.visitSeconds];
        coins += away.steady * Math.min(awaySeconds, modify(game, owned, 'offlineCap', offlineCapSeconds, -1));
        traffic = trafficFactor * away.capacity;
        steps += awaySeconds * STEPS_A_SECOND;
        continue;
      }
      const sales = follows ? Math.min(traffic, now.capacity) : now.capacity;
      coins += now.takingsAt(sales) / STEPS_A_SECOND;
      traffic += (trafficFactor * sales - traffic) / trafficSeconds / STEPS_A_SECOND;
      steps++;
    }
    coins -= cost;
    owned = after;
    now = measure(game, owned, game.attended);
    purchases.push({ kind, index, seconds: steps / STEPS_A_SECOND });
  }
  const income = (follows ? Math.min(traffic, now.capacity) : now.capacity) * now.meanPrice;
  return { seconds: steps / STEPS_A_SECOND, income, purchases };
}
