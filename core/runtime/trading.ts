import {
  findRefusal,
  findTripGold,
  type PriceRule,
  type Quote,
  quoteTrade,
  type Side,
  type Stance,
  type Tile,
} from './market-rules.ts';
import { type Pack, readRow, readRule } from './pack.ts';
import { PackError } from './pack-files.ts';

/** A pack's market. It holds the base prices, which all players share. Stockpiles are the game's own business. */
export class Market {
  readonly #pack: Pack;
  readonly #prices = new Map<string, { readonly rule: PriceRule; base: number }>();

  /** `bases` is what `save` gave. A price outside today's limits is brought within them. */
  constructor(pack: Pack, bases: Readonly<Record<string, number>> = {}) {
    if (pack.settings.tributeRule === undefined) throw new PackError('unknown-key', 'This pack has no market.');
    this.#pack = pack;
    const saved = new Map(Object.entries(bases));
    for (const row of pack.rows('priceRules')) {
      const resource = pack.row('resources', row.resource as string);
      const rule = { ...(row as unknown as PriceRule), buyAt: readRule(row.buyAt), sellAt: readRule(row.sellAt) };
      const savedAs = [resource.key, ...((resource.formerKeys ?? []) as string[])].find((key) => saved.has(key));
      const base = savedAs === undefined ? rule.basePrice : (saved.get(savedAs) as number);
      if (!Number.isFinite(base)) throw new PackError('save', `The save has a bad price for "${savedAs}".`);
      this.#prices.set(resource.key, { rule, base: Math.min(rule.ceiling, Math.max(rule.floor, base)) });
    }
  }

  /** The base prices, by resource. */
  save(): Record<string, number> {
    return Object.fromEntries(Array.from(this.#prices, ([resource, { base }]) => [resource, base]));
  }

  /** For one lot. */
  prices(resource: string): { sell: number; base: number; buy: number } {
    const { rule, base } = this.#priceOf(resource);
    return { sell: rule.sellAt(base), base, buy: rule.buyAt(base) };
  }

  /** What a run of lots would come to. It changes nothing, so a game can check that the player can pay. */
  quote(resource: string, side: Side, lots = 1): Quote {
    if (!Number.isInteger(lots) || lots < 0) throw new RangeError(`${lots} is not a count of lots.`);
    const { rule, base } = this.#priceOf(resource);
    return quoteTrade(rule, base, side, lots);
  }

  /** Makes the trades, which moves the price. */
  trade(resource: string, side: Side, lots = 1): Quote {
    const quote = this.quote(resource, side, lots);
    this.#priceOf(resource).base = quote.base;
    return quote;
  }

  /** What a sender loses so that `amount` arrives. */
  tributeCost(amount: number): number {
    return readRule(this.#pack.settings.tributeRule)(amount);
  }

  /** The exact gold of one trip. The map's size and the rule set are by default those of the settings. */
  tripGold(
    trader: string,
    from: Tile,
    to: Tile,
    options: { readonly mapSize?: number; readonly ruleSet?: string } = {},
  ): number {
    const pack = this.#pack;
    const { mapSize = pack.settings.mapSize as number, ruleSet = pack.settings.tradeRule as string } = options;
    const { distance, gold } = pack.row('tradeRules', ruleSet);
    const rule = { distance: readRule(distance), gold: readRule(gold) };
    return findTripGold(rule, readRow(pack, 'tables/traders', trader), from, to, mapSize);
  }

  /** Whether a kind of post trades with a kind of trader. `stance` is that of the post's owner towards the trader's. */
  accepts(post: string, trader: string, stance: Stance | 'own'): boolean {
    const pack = this.#pack;
    const withEnemies = pack.settings.tradeWithEnemies as boolean;
    return !findRefusal(
      readRow(pack, 'tables/traders', trader),
      readRow(pack, 'tables/tradePosts', post),
      stance,
      withEnemies,
    );
  }

  #priceOf(resource: string) {
    const price = this.#prices.get(resource);
    if (price) return price;
    throw new PackError('unknown-key', `The market has no price for "${resource}".`);
  }
}
