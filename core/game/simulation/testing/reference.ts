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

const copy = ({ level, cookers, upgrade }: Owned) => ({
  level: [...level],
  cookers: [...cookers],
  upgrade: [...upgrade],
});
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

const listed = new WeakMap<Game, ReturnType<typeof listModifiers>>();

function modify(game: Game, owned: Owned, stat: string, base: number, station: number): number {
  const open = game.stations.filter((_, at) => owned.level[at] > 0);
  const combos = {
    firstTwo: owned.level[0] > 0 && owned.level[1] > 0,
    twoCategories: new Set(open.map(({ category }) => category)).size >= 2,
    twoCookers: owned.cookers.some((count) => count >= 2),
  };
  let [added, factor] = [0, 1];
  if (!listed.has(game)) listed.set(game, listModifiers(game));
  for (const modifier of listed.get(game).filter((each) => each.stat === stat)) {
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
    const { perStation, change, operation } = modifier;
    const value = perStation === null ? modifier.value : Number(operation !== 'add') + change * owned.level[perStation];
    // A synergy holds once, however many levels its upgrade has.
    for (const own of perStation !== null && modifier.condition === 'upgrade' ? owners.slice(0, 1) : owners) {
      const isHit = {
        all: true,
        ownStation: own === station,
        dish: modifier.dish === station,
        category: game.stations[station]?.category === 'hot',
      }[modifier.target];
      if (isHit && modifier.operation === 'add') added += value;
      else if (isHit) factor *= value;
    }
  }
  return (base + added) * factor;
}

function measure(game: Game, owned: Owned, attended: boolean) {
  const { stationRatio, levelPriceGrowth, attendedBonus, vipPaySeconds } = game.settings;
  let [rate, value] = [0, 0];
  for (const [at, { price, cookSeconds }] of game.stations.entries()) {
    if (owned.level[at] === 0) continue;
    if (!attended && game.clicker?.manual[at] && modify(game, owned, 'automated', 0, at) < 1) continue;
    const cycle = cookSeconds / modify(game, owned, 'speed', 1, at) + (usesLayout(game) ? BISTRO.carrySeconds[at] : 0);
    const own = modify(game, owned, 'cookers', owned.cookers[at], at) / cycle;
    const levelled = price * stationRatio ** at * levelPriceGrowth ** (owned.level[at] - 1);
    rate += own;
    value += own * levelled * modify(game, owned, 'price', 1, at) * game.mult;
  }
  const capacity = Math.min(attended ? rate : rate / attendedBonus, usesLayout(game) ? BISTRO.seatLimit : Infinity);
  const tipRate = modify(game, owned, 'tipRate', game.settings.tipRate, -1);
  const extras = (sales: number) => Math.min(game.tapsPerSecond, sales) * tipRate + (sales * vipPaySeconds) / 120;
  const meanPrice = rate > 0 ? value / rate : 0;
  const [tapCoins, tapShare] = (['tapCoins', 'tapShare'] as const).map((stat) =>
    modify(game, owned, stat, game.clicker?.[stat] ?? 0, -1),
  );
  const taps = (sales: number) => game.tapsPerSecond * (tapCoins + tapShare * sales * meanPrice);
  const takingsAt = (sales: number) => sales * meanPrice + (attended ? extras(sales) * meanPrice + taps(sales) : 0);
  return { capacity, takingsAt, steady: takingsAt(capacity), meanPrice };
}

/** `pricedAt` is the state whose discounts apply. */
function listOffers(game: Game, owned: Owned, pricedAt = owned) {
  const { stationRatio, levelCostFactor, levelCostGrowth, cookerCostBase, cookerCostGrowth, maxCookers } =
    game.settings;
  const offers: { kind: string; index: number; cost: number; after: Owned }[] = [];
  const offer = (kind: string, index: number, base: number, station: number, raised: (keyof Owned)[]) => {
    const after = copy(owned);
    for (const count of raised) after[count][index]++;
    offers.push({ kind, index, after, cost: base * game.mult ** 1.25 * modify(game, pricedAt, 'cost', 1, station) });
  };
  for (const [at, { price, unlockCost }] of game.stations.entries()) {
    const [level, scale] = [owned.level[at], stationRatio ** at];
    if (level === 0 && (game.anyOrder || at === 0 || owned.level[at - 1] > 0))
      offer('open', at, unlockCost * scale, at, ['level', 'cookers']);
    if (level > 0 && level < game.maxLevel)
      offer('level', at, levelCostFactor * price * scale * levelCostGrowth ** (level - 1), at, ['level']);
    if (level > 0 && owned.cookers[at] < maxCookers)
      offer('cooker', at, cookerCostBase * scale * cookerCostGrowth ** (sum(owned.cookers) - 1), at, ['cookers']);
  }
  for (const [at, { cost, maxLevel, station }] of game.upgrades.entries()) {
    const own = station % game.stations.length;
    const { level = null, upgrade = null } = game.clicker?.requires[at] ?? {};
    if (
      owned.level[own] >= (level ?? 1) &&
      (upgrade === null || owned.upgrade[upgrade] > 0) &&
      owned.upgrade[at] < maxLevel
    )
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

/** The offers that lead towards owning all that is wanted. */
function listParts(game: Game, owned: Owned, wanted: Owned, pricedAt = owned) {
  const counts = { open: 'level', level: 'level', cooker: 'cookers', upgrade: 'upgrade' };
  return listOffers(game, owned, pricedAt).filter(
    ({ kind, index }) => owned[counts[kind]][index] < wanted[counts[kind]][index],
  );
}

/** All that the planner weighs, in the order that settles ties. */
function listWishes(game: Game, owned: Owned) {
  const wish = (change: (wanted: Owned) => void, isChore = false) => {
    const wanted = copy(owned);
    change(wanted);
    for (let at = wanted.level.length - 1; at > 0 && !game.anyOrder; at--)
      if (wanted.level[at] > 0) wanted.level[at - 1] ||= 1;
    return { wanted, isChore };
  };
  const addUpgrade = (wanted: Owned, at: number) => {
    const { level = null, upgrade = null } = game.clicker?.requires[at] ?? {};
    const own = game.upgrades[at].station % game.stations.length;
    wanted.upgrade[at]++;
    wanted.level[own] = Math.max(wanted.level[own], level ?? 1);
    if (upgrade !== null && owned.upgrade[upgrade] === 0) addUpgrade(wanted, upgrade);
  };
  const listAbove = (condition: string, level: number) => {
    const acting = listModifiers(game).filter(
      (each) => each.target !== 'category' || game.stations.some(({ category }) => category === 'hot'),
    );
    const levels = acting.flatMap((each) => (each.condition === condition && each.level > level ? each.level : []));
    return [...new Set(levels)].sort((a, b) => a - b);
  };
  return [
    ...listOffers(game, owned).flatMap(({ kind, after }) =>
      kind === 'upgrade' ? [] : { wanted: after, isChore: kind !== 'cooker' },
    ),
    ...game.upgrades.map((_, at) => wish((wanted) => addUpgrade(wanted, at))),
    ...owned.level.flatMap((level, at) =>
      listAbove('stationLevel', level)
        .slice(0, 3)
        .map((next) => wish((wanted) => wanted.level.splice(at, 1, next))),
    ),
    ...listAbove('everyStationLevel', Math.min(...owned.level))
      .slice(0, 1)
      .map((next) =>
        wish((wanted) => Object.assign(wanted, { level: wanted.level.map((level) => Math.max(level, next)) })),
      ),
  ];
}

/** What the planner sets out to own. Each bundle is bought piece by piece to find its cost and its gain. */
function plan(game: Game, owned: Owned): Owned {
  const overTheDay = (state: Owned) => {
    const present = game.visitSeconds ?? 600;
    const paid = Math.min(600 - present, modify(game, state, 'offlineCap', game.settings.offlineCapSeconds, -1));
    return (present * measure(game, state, game.attended).steady + paid * measure(game, state, false).steady) / 600;
  };
  const takings = overTheDay(owned);
  const bundles = listWishes(game, owned).flatMap(({ wanted, isChore }) => {
    let [state, cost] = [owned, 0];
    for (let [part] = listParts(game, state, wanted, owned); part; [part] = listParts(game, state, wanted, owned))
      [state, cost] = [part.after, cost + part.cost];
    const isMet = `${state.level} ${state.upgrade}` === `${wanted.level} ${wanted.upgrade}`;
    return isMet ? { wanted, isChore, cost, gain: overTheDay(state) - takings } : [];
  });
  const gains = bundles.filter(({ gain }) => gain >= takings * 1e-9);
  const pick = findLeast(gains, ({ cost, gain }) => cost / takings + cost / gain);
  const chore = findLeast(
    bundles.filter((each) => each.isChore && !gains.includes(each)),
    ({ cost }) => cost,
  );
  return (chore && (!pick || chore.cost < pick.cost) ? chore : pick).wanted;
}

/** Gives what the game's buyer saves for next, each time that it is asked. */
function createBuyer(game: Game) {
  let wanted: Owned | undefined;
  return (owned: Owned) => {
    if (game.buyer !== 'planner') return choose(game, owned);
    if (!wanted || listParts(game, owned, wanted).length === 0) wanted = plan(game, owned);
    return findLeast(listParts(game, owned, wanted), ({ cost }) => cost);
  };
}

function ownAtStart(game: Game): Owned {
  const first = game.stations.map((_, at) => Number(at === 0 && !game.clicker?.startsClosed));
  return { level: [...first], cookers: [...first], upgrade: game.upgrades.map(() => 0) };
}

/** Plays a game to its end. */
export function playInFixedSteps(game: Game) {
  const { traffic: follows, trafficFactor, trafficSeconds, startCoins, offlineCapSeconds } = game.settings;
  const pickNext = createBuyer(game);
  let owned = ownAtStart(game);
  let now = measure(game, owned, game.attended);
  let [steps, coins, traffic] = [0, startCoins, trafficFactor * now.capacity];
  const purchases: { kind: string; index: number; seconds: number }[] = [];

  while (owned.level.some((level) => level < game.maxLevel)) {
    const { kind, index, cost, after } = pickNext(owned);
    while (coins < cost) {
      if (game.visitSeconds !== null && steps % (600 * STEPS_A_SECOND) === game.visitSeconds * STEPS_A_SECOND) {
        const [away, awaySeconds] = [measure(game, owned, false), 600 - game.visitSeconds];
        coins += away.steady * Math.min(awaySeconds, modify(game, owned, 'offlineCap', offlineCapSeconds, -1));
        traffic = trafficFactor * away.capacity;
        steps += awaySeconds * STEPS_A_SECOND;
        continue;
      }
      // Where there was no trade at all, customers are there at once.
      traffic ||= now.capacity;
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
  const income = (follows ? Math.min(traffic || Infinity, now.capacity) : now.capacity) * now.meanPrice;
  return { seconds: steps / STEPS_A_SECOND, income, purchases };
}

/** A game's purchases in order, which takes no clock. */
export function listReferenceOrder(game: Game): { kind: string; index: number }[] {
  const pickNext = createBuyer(game);
  const order = [];
  for (let owned = ownAtStart(game); owned.level.some((level) => level < game.maxLevel); ) {
    const { kind, index, after } = pickNext(owned);
    order.push({ kind, index });
    owned = after;
  }
  return order;
}
