import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom } from '#core/base/math/random.ts';
import { checkVectors, Game, loadPack, Market, migrateProgress, PackError } from '#core/runtime/index.ts';
import { readRule } from '#core/runtime/pack.ts';

const DAY = 86_400;
const pickFields = (row, fields) => row && Object.fromEntries(fields.split(' ').map((name) => [name, row[name]]));
const describeSlot = (slot) => pickFields(slot, 'key id city template layout endless') ?? null;

/** Plays at random in the TypeScript runtime, and keeps each step with what it gave, for csharp/replay.cs to take again. */
export class RandomPlay {
  readonly steps = [];
  readonly results = [];
  readonly isRandom;
  readonly random;
  pack;
  campaign;
  private market;
  private running = [];
  private changes = [];
  private clockSeconds = 0;
  private readonly options;

  constructor(seed) {
    let luck = 1;
    const random = () => {
      luck = (luck * 48271) % 2147483647;
      return luck / 2147483647;
    };
    this.random = createRandom(seed);
    this.isRandom = seed % 2 === 1;
    this.options = {
      random: this.isRandom ? random : undefined,
      onWalletChange: (change) => this.changes.push(change),
    };
  }

  pick(items) {
    return items[Math.floor(this.random() * items.length)];
  }

  /** A key of a table, and now and then one that it lacks. */
  private pickKey(table) {
    return (this.random() < 0.97 && this.pick(this.pack.rows(table))?.key) || 'nothing';
  }

  async load(folder) {
    this.pack = await loadPack((path) => readFileSync(join(folder, path), 'utf8'));
    this.steps.push(['', 'load', folder]);
    this.results.push(checkVectors(this.pack));
  }

  take(where, action, ...args) {
    const game = where === '' ? this.campaign : this.running.find(({ key }) => key === where).game;
    this.steps.push([where, action, ...args]);
    try {
      this.results.push(this.listActions(game)[action](...args) ?? null);
    } catch (error) {
      if (!(error instanceof PackError || error instanceof RangeError)) throw error;
      this.results.push(`refused: ${error instanceof PackError ? error.code : 'range'}`);
    }
  }

  private begin(game) {
    this.campaign = game;
    this.running = [];
  }

  private listActions(game) {
    const { pack, market, options } = this;
    return {
      start: (slotId) => this.begin(Game.start(pack, { ...options, slotId: slotId ?? undefined })),
      resume: (save) => this.begin(Game.resume(pack, save ?? JSON.parse(JSON.stringify(game.save())), options)),
      migrate: (save) => migrateProgress(pack, save),
      attend: (attended, tapsPerSecond, meanVips) =>
        void Object.assign(game, { attention: { attended, tapsPerSecond }, meanVips }),
      coins: (coins) => void Object.assign(game, { coins }),
      advance: (seconds) => game.advance(seconds),
      buy: (kind, key) => game.buy({ kind, key }),
      moveOn: () => game.moveOn(),
      useItems: (...items) => Game.prototype.useItems.call(game, items),
      tap: () => game.tap(),
      vip: (random) => [game.vipGapSeconds(random), game.serveVip()],
      away: (seconds) => [game.offlineEarnings(seconds), game.collectOffline(seconds)],
      reset: (key) => game.reset(key),
      day(adverts, dollars) {
        game.wallet.claimDay();
        game.wallet.watchAdverts(adverts);
        game.wallet.payDollars(dollars);
      },
      spend: (kind, key) => game.wallet.buy({ kind, key }),
      grant: (reward) => game.wallet.grant(reward),
      clock: (seconds) => {
        this.running = game.updateEvents(seconds);
        return this.running.map(({ game: _, ...rest }) => ({ ...rest, next: game.nextEventStart(rest.key, seconds) }));
      },
      look: (...gates) => ({
        ...pickFields(
          game,
          'coins flow stations offers lockedOffers queuePlaces resets playerLevel isSlotComplete isCityComplete',
        ),
        ...{ slot: describeSlot(game.slot), nextSlot: describeSlot(game.nextSlot), save: game.save() },
        wallet: pickFields(game.wallet, 'balances perks items boosts pity offers'),
        changes: this.changes.splice(0),
        logRow: game.logRow('p', 1_767_225_600_000),
        gates: gates.map((gate) => game.isUnlocked(gate)),
      }),
      market: (bases) => {
        this.market = new Market(pack, bases ?? undefined);
        return this.market.save();
      },
      trade: (resource, side, lots) => [market.trade(resource, side, lots), market.prices(resource), market.save()],
      trip: (trader, x, y, mapSize, ruleSet) => [
        market.tripGold(
          trader,
          { x: 3, y: 7 },
          { x, y },
          { mapSize: mapSize ?? undefined, ruleSet: ruleSet ?? undefined },
        ),
        market.tributeCost(x),
      ],
      accepts: (post, trader, stance) => market.accepts(post, trader, stance),
      rule: (rule) => readRule(rule)(),
    };
  }

  /** Purchases come in bursts with the coins for them, so that slots, cities and events are finished. */
  private buySome(where, game) {
    for (let left = this.random() * 150; left > 0 && game.offers.length > 0; left--) {
      const { kind, key, cost } = this.pick(game.offers.toSorted((a, b) => a.cost - b.cost).slice(0, 4));
      if (cost > game.coins && this.random() < 0.9) this.take(where, 'coins', cost * (1.1 + this.random()));
      this.take(where, 'buy', kind, key);
    }
  }

  private moveInGame() {
    const { random, pack } = this;
    const where = this.pick(['', ...this.running.map(({ key }) => key)]);
    const game = this.running.find(({ key }) => key === where)?.game ?? this.campaign;
    const take = (...step) => this.take(where, ...step);
    const moves = [
      ...new Array(5).fill(() => take('advance', 10 ** (random() * 6 - 2))),
      ...new Array(4).fill(() => this.buySome(where, game)),
      ...new Array(3).fill(() => take('moveOn')),
      ...new Array(3).fill(() => {
        const { kind = 'perk', key = 'nothing' } = this.pick(game.wallet.offers) ?? {};
        take('spend', kind, key);
      }),
      () => take('attend', random() < 0.8, this.pick([0, 0.5, 2, 7]), random() < 0.7),
      () => take('buy', this.pick(['open', 'level', 'cooker', 'upgrade']), this.pickKey('stations')),
      () => take('useItems', ...(random() < 0.5 ? [] : [this.pickKey('items')])),
      () => take('tap'),
      () => take('vip', random()),
      () => take('away', random() < 0.1 ? -1 : 10 ** (random() * 5.3)),
      () => take('day', this.pick([0, 3]), this.pick([0, 0.4, 5])),
      () => take('grant', this.pickKey('rewards')),
      () => random() < 0.3 && take('reset', this.pickKey('resets')),
      () => {
        this.clockSeconds = Math.max(0, this.clockSeconds + (random() - 0.1) * DAY);
        take('clock', this.clockSeconds);
      },
      () => random() < 0.3 && this.take('', 'resume', random() < 0.5 ? null : this.campaign.save()),
    ];
    this.pick(moves)();
    const isStillThere = where === '' || this.running.some(({ key }) => key === where);
    if (random() < 0.3) this.take(isStillThere ? where : '', 'look', ...pack.rows('gates').map(({ key }) => key));
  }

  private moveInMarket() {
    const { random } = this;
    const [trader, some] = [this.pickKey('traders'), (value) => (random() < 0.5 ? value : null)];
    this.pick([
      () =>
        this.take('', 'trade', this.pickKey('resources'), this.pick(['buy', 'sell']), Math.floor(random() * 40) - 1),
      () => this.take('', 'trip', trader, random() * 200, random() * 200, some(144), some(this.pickKey('tradeRules'))),
      () =>
        this.take('', 'accepts', this.pickKey('tradePosts'), trader, this.pick(['own', 'allied', 'neutral', 'enemy'])),
      () => this.take('', 'market', some({ ...this.market.save(), [this.pickKey('resources')]: random() * 1e5 })),
    ])();
  }

  /** It starts a game or a market if there is none yet. */
  play(moves, slotId = null) {
    const isMarket = this.pack.rows('slots').length === 0;
    if (!this.campaign && !this.market) this.take('', isMarket ? 'market' : 'start', isMarket ? null : slotId);
    for (let move = 0; move < moves; move++) isMarket ? this.moveInMarket() : this.moveInGame();
  }
}

const toLowerFirst = (word) => word.charAt(0).toLowerCase() + word.slice(1);

/** Where C#'s result differs from TypeScript's by more than a relative 1e-9. A count that is missing stands for 0. */
export function findDifference(expected, found, path = '') {
  if (typeof expected === 'number') {
    const number = Number(found ?? 0);
    if (Object.is(number, expected) || Math.abs(number - expected) <= 1e-9 * Math.abs(expected)) return undefined;
  } else if (typeof expected === 'object' && expected !== null && typeof found === 'object' && found !== null) {
    const [own, others] = [expected, found].map(
      (each) => new Map(Object.entries(each).map(([key, value]) => [toLowerFirst(key), value])),
    );
    if (!Array.isArray(expected) || expected.length === found.length)
      return [...new Set([...own.keys(), ...others.keys()])]
        .map((key) => findDifference(own.has(key) ? own.get(key) : 0, others.get(key), `${path}.${key}`))
        .find(Boolean);
  } else if (expected === (/\.(kind|scope)$/.test(path) ? toLowerFirst(found) : found)) return undefined;
  return `${path} is ${JSON.stringify(found)}, and should be ${JSON.stringify(expected)}`;
}
