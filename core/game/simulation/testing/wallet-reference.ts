// Wallets and resets played the slow and obvious way. It shares no rule with the simulator, so it can judge it.
import { STOP_SECONDS, type WalletGame } from './wallet-game.ts';

/** A step in which something comes to pass is taken again in halves, down to the least. Nothing is solved for. */
const [STEP_SECONDS, LEAST_STEP_SECONDS] = [512, 2 ** -17];

/** What a player keeps, and what they do with it. `note` hears of all that they buy. */
function createWallet(game: WalletGame, note: (ware: string) => void) {
  const has = { gems: game.start, dust: 0, perk0: 0, perk1: 0, hat: 0, rush: 0, box: 0 };
  const state = { place: 0, furthest: 0, rushLeft: 0, misses: 0 };
  const earned = { gems: 0, dust: 0 };
  const bought = { box: 0, rush: 0, hat: 0 };
  const dropped = game.drops.map(() => 0);
  const owed = game.rewards.map(() => 0);
  const isOpen = (gate) => gate === null || state.furthest >= gate;
  const scaleOf = (gift) => (gift === 'gems' ? 5 + (state.place >> 1) + state.place + 1 : 1);

  function draw() {
    const total = game.drops.reduce((sum, { weight }) => sum + weight, 0);
    const count = dropped.reduce((sum, each) => sum + each, 1);
    const isDue = state.misses >= (game.box.pity ?? Infinity) && game.drops.some(({ rare }) => rare);
    const lags = game.drops.map(({ weight, rare }, at) =>
      isDue && !rare ? -Infinity : weight * count - dropped[at] * total,
    );
    const at = lags.indexOf(Math.max(...lags));
    dropped[at]++;
    state.misses = game.drops[at].rare ? 0 : state.misses + 1;
    give(game.drops[at].gift, scaleOf(game.drops[at].gift));
  }

  function give(gift, amount) {
    if (gift in earned) {
      earned[gift] += amount;
      has[gift] += amount;
      return;
    }
    for (let count = 0; count < amount; count++) {
      if (gift.startsWith('perk') && has[gift] === game.perks[gift[4]].maxLevel) give('dust', 2);
      else has[gift]++;
      if (gift === 'rush') state.rushLeft += game.rushSeconds;
      for (let left = gift === 'box' ? game.box.draws : 0; left > 0; left--) draw();
    }
  }

  function pay(trigger, times = 1) {
    for (const [at, reward] of game.rewards.entries()) {
      if (reward.trigger !== trigger || !isOpen(reward.gate) || (reward.city ?? state.place >> 1) !== state.place >> 1)
        continue;
      owed[at] += reward.amount * scaleOf(reward.gift) * times;
      const amount = reward.gift in earned ? owed[at] : Math.floor(owed[at]);
      owed[at] -= amount;
      give(reward.gift, amount);
    }
  }

  function priceOf(ware) {
    if (ware === 'rush') return { ware, currency: 'gems', cost: 7 };
    if (ware === 'hat') return has.hat > 0 ? undefined : { ware, currency: 'dust', cost: 3 };
    if (ware === 'box') return isOpen(game.box.gate) ? { ware, currency: 'gems', cost: game.box.cost } : undefined;
    const { currency, cost, maxLevel, gate } = game.perks[ware[4]];
    return isOpen(gate) && has[ware] < maxLevel ? { ware, currency, cost: cost * (has[ware] + 1) } : undefined;
  }

  function buyIn(currency) {
    const wished = game.wishes
      .filter(({ ware, upTo }) => (bought[ware] ?? has[ware]) < upTo)
      .map(({ ware }) => priceOf(ware));
    const perks = ['perk0', 'perk1'].flatMap((perk) => priceOf(perk) ?? []).sort((a, b) => a.cost - b.cost);
    const goal = [...wished, ...perks].find((price) => price?.currency === currency);
    if (!goal || goal.cost > has[currency]) return false;
    has[currency] -= goal.cost;
    if (goal.ware in bought) bought[goal.ware]++;
    note(goal.ware);
    give(goal.ware, 1);
    return true;
  }

  function spend() {
    let count = 0;
    for (const currency of ['gems', 'dust']) while (buyIn(currency)) count++;
    if (count > 0) spend();
  }

  const findFactor = () =>
    game.perks.reduce((factor, { value }, at) => factor * value ** has[`perk${at}`], 1 + game.perDust * has.dust) *
    (state.rushLeft > 0 ? 2 : 1) *
    (has.hat > 0 ? 1.1 : 1);
  return { has, earned, state, isOpen, give, pay, spend, findFactor };
}

/** Plays a game to its end or to the stop. `acts` are all that the player did, in order. */
export function playWalletInSteps(game: WalletGame) {
  const { generators, reset, visitSeconds, vipGapSeconds } = game;
  const acts: { seconds: number; act: string; subject?: string }[] = [];
  const lives: { seconds: number; earned: number; gained: number }[] = [];
  let [now, coins, life, lifetime, lifeStart, paid, days, attended, vips] = [0, 0, 0, 0, 0, 0, 0, 0, 0];
  let away: { seconds: number; coins: number } | undefined;
  let levels: number[] = [];
  const note = (act, subject?) => acts.push({ seconds: now, act, subject });
  const wallet = createWallet(game, (ware) => note('ware', ware));
  const { state } = wallet;

  const isPresentAt = (seconds) => visitSeconds === null || seconds % 28_800 < visitSeconds;
  const findIncome = () =>
    generators.reduce(
      (sum, { output, manual }, at) => sum + (away && manual ? 0 : output * levels[at] * (levels[at] >= 3 ? 1.5 : 1)),
      0,
    ) * wallet.findFactor();
  const findPay = (more) =>
    Math.floor(Math.sqrt(((reset.cumulative ? lifetime : life) + more) / reset.unit)) - (reset.cumulative ? paid : 0);
  const wantsReset = (more) =>
    reset && wallet.isOpen(reset.gate) && findPay(more) >= Math.max(1, reset.atLeast, reset.ratio * paid);
  const findCheapest = () =>
    generators
      .flatMap(({ cost }, at) => {
        const base = levels[at] === 0 ? cost / 4 : cost * 1.3 ** levels[at];
        return levels[at] < 4 ? { at, cost: base * (1 + (state.place >> 1)) } : [];
      })
      .sort((a, b) => a.cost - b.cost)[0];
  const earn = (amount) => {
    coins += amount;
    life += amount;
    lifetime += amount;
  };
  const enter = (place) => {
    state.place = place;
    state.furthest = Math.max(state.furthest, place);
    levels = generators.map((_, at) => Number(at === 0 && !game.startsClosed));
    coins = 0;
    wallet.spend();
  };

  /** Does one thing that is due, and tells whether the game goes on, or nothing if nothing was due. */
  function act(): boolean | undefined {
    if (wantsReset(0)) {
      const gained = findPay(0);
      note('reset', String(gained));
      lives.push({ seconds: now - lifeStart, earned: life, gained });
      [lifeStart, life, paid] = [now, 0, paid + gained];
      wallet.give('dust', gained);
      if (reset.scope === 'campaign') wallet.spend();
      enter(reset.scope === 'campaign' ? 0 : state.place);
      return true;
    }
    const next = findCheapest();
    if (!next || next.cost > coins) return undefined;
    note(levels[next.at] === 0 ? 'open' : 'level', `g${next.at}`);
    coins -= next.cost;
    if (++levels[next.at] === 3) wallet.pay('star');
    const isLast = state.place === game.slotCount - 1;
    const isComplete = !findCheapest() && !(isLast && game.endsEndless);
    if (isComplete) wallet.pay('slotCompleted');
    if (isComplete && (isLast || state.place === 1)) wallet.pay('cityCompleted');
    wallet.spend();
    if (!isComplete || isLast) return !isComplete;
    note('moveOn');
    enter(state.place + 1);
    return true;
  }

  levels = generators.map((_, at) => Number(at === 0 && !game.startsClosed));
  while (now < STOP_SECONDS) {
    if (isPresentAt(now) === Boolean(away)) {
      note(away ? 'return' : 'leave');
      earn(away?.coins ?? 0);
      away = away ? undefined : { seconds: 0, coins: 0 };
    }
    if (!away) {
      if (now >= days * 86_400) {
        days++;
        note('day');
        wallet.pay('day');
        wallet.pay('advert', game.advertsPerDay);
        wallet.pay('dollar', game.dollarsPerDay);
      }
      if (attended >= (vips + 1) * vipGapSeconds) {
        vips++;
        wallet.pay('vip');
      }
      wallet.spend();
      let goesOn = act();
      while (goesOn) goesOn = act();
      if (goesOn === false) break;
    }
    const income = findIncome();
    const rate = away ? income * Number(away.seconds < 10_000) : income * (1 + 500 / vipGapSeconds) + game.tapCoins;
    const cost = findCheapest()?.cost ?? Infinity;
    const countsVips = game.rewards.some(
      ({ trigger, city, gate }) =>
        trigger === 'vip' && wallet.isOpen(gate) && (city ?? state.place >> 1) === state.place >> 1,
    );
    const isEventful = (step) =>
      now + step > STOP_SECONDS ||
      isPresentAt(now + step) !== isPresentAt(now) ||
      (state.rushLeft > 0 && state.rushLeft < step) ||
      (away
        ? away.seconds < 10_000 && away.seconds + step > 10_000
        : now + step > days * 86_400 ||
          (countsVips && attended + step > (vips + 1) * vipGapSeconds) ||
          coins + rate * step > cost ||
          wantsReset(rate * step));
    let step = STEP_SECONDS;
    while (step > LEAST_STEP_SECONDS && isEventful(step)) step /= 2;
    now += step;
    state.rushLeft = Math.max(0, state.rushLeft - step);
    if (away) away = { seconds: away.seconds + step, coins: away.coins + rate * step };
    else earn(rate * step);
    if (!away && countsVips) attended += step;
  }
  return { seconds: now, earned: lifetime, has: wallet.has, gained: wallet.earned, lives, acts };
}
