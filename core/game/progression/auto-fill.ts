import { createRandom, shuffle } from '#core/base/math/random.ts';
import { patchRows } from '#core/engine/edits/rows.ts';
import type { Project } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { type Campaign, type CampaignSlot, placeOf, readWorld } from './campaign.ts';
import { countStations, fitsLayout } from './sizes.ts';
import { templates } from './tables.ts';

export interface FillOptions {
  readonly seed: number;
  /** How many other slots should come between two uses of a template. */
  readonly leastGap: number;
  /** Favour the templates that a place already has in some round. */
  readonly keepsLocal: boolean;
}

export const DEFAULT_FILL: FillOptions = { seed: 1, leastGap: 7, keepsLocal: true };

export interface FillProposal {
  readonly changes: readonly { readonly slot: CampaignSlot; readonly template: string }[];
  /** Slots that are left alone, because they teach a mechanic or have overrides. */
  readonly pinned: readonly CampaignSlot[];
  /** Slots whose template still comes back too soon, for want of others of its size. */
  readonly tooSoon: readonly CampaignSlot[];
}

// Each of these outweighs all that follow it.
const TOO_SOON_COST = 1000;
const BARELY_USED_GAIN = 100;
const FOREIGN_COST = 8;
const UNCHANGED_COST = 4;
/** Early picks are made before later ones are known, so each is looked at again. */
const SWEEPS = 3;

/** Picks templates for some slots, each of the same kind as the one there now and fitting its floor plan. */
export function proposeFill(resolver: Resolver, keys: readonly string[], options: FillOptions): FillProposal {
  const campaign = readWorld(resolver);
  const wanted = new Set(keys);
  const tutorials = new Set(campaign.cities.flatMap((city) => (city.tutorial ? city.key : [])));
  const isPinned = (slot: CampaignSlot) =>
    slot.template !== undefined && (tutorials.has(slot.city) || resolver.keys('overrides', slot.key).length > 0);
  const chosen = campaign.slots.filter(({ key }) => wanted.has(key));
  const open = chosen.filter((slot) => !isPinned(slot));

  // The campaign and each event are played apart, so each has a mix of its own.
  const mixes = new Map<string | undefined, Mix>();
  const mixOf = ({ event }: CampaignSlot) => mixes.get(event) ?? (mixes.set(event, new Mix()).get(event) as Mix);
  for (const slot of campaign.slots) mixOf(slot).set(slot.order, slot.template);
  for (const slot of open) mixOf(slot).set(slot.order, undefined);
  const locals = listLocalTemplates(campaign);
  const random = createRandom(options.seed);
  const choices = open.map((slot) => ({
    slot,
    candidates: shuffle(listCandidates(resolver, campaign, slot), random).map((template) => ({
      template,
      bias:
        random() +
        (template === slot.template ? UNCHANGED_COST : 0) +
        (options.keepsLocal && !locals.get(slot.city)?.has(template) ? FOREIGN_COST : 0),
    })),
  }));

  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const { slot, candidates } of choices) {
      const mix = mixOf(slot);
      mix.set(slot.order, undefined);
      let best = { template: slot.template, cost: Number.POSITIVE_INFINITY };
      for (const { template, bias } of candidates) {
        const uses = mix.countUses(template);
        const wear = uses < 2 ? -BARELY_USED_GAIN : (3 * uses) / (uses + 10);
        const cost = TOO_SOON_COST * mix.measureCrowding(slot.order, template, options.leastGap) + wear + bias;
        if (cost < best.cost) best = { template, cost };
      }
      mix.set(slot.order, best.template);
    }
  }

  const picks = open.flatMap((slot) => {
    const template = mixOf(slot).get(slot.order);
    return template === undefined ? [] : [{ slot, template }];
  });
  return {
    changes: picks.filter(({ slot, template }) => template !== slot.template),
    pinned: chosen.filter(isPinned),
    tooSoon: picks
      .filter(({ slot, template }) => mixOf(slot).measureCrowding(slot.order, template, options.leastGap) > 0)
      .map(({ slot }) => slot),
  };
}

export function applyFill(project: Project, { changes }: FillProposal): Project {
  return patchRows(
    project,
    'slots',
    changes.map(({ slot, template }) => [slot.key, { template }]),
  );
}

/** Which template stands at each point of the campaign, and where each one stands. */
class Mix {
  private readonly templates: (string | undefined)[] = [];
  private readonly orders = new Map<string, Set<number>>();

  get(order: number): string | undefined {
    return this.templates[order];
  }

  set(order: number, template: string | undefined): void {
    this.orders.get(this.templates[order] ?? '')?.delete(order);
    this.templates[order] = template;
    if (template !== undefined) this.orders.set(template, (this.orders.get(template) ?? new Set<number>()).add(order));
  }

  countUses(template: string): number {
    return this.orders.get(template)?.size ?? 0;
  }

  /** By how many slots the template's other uses would be too near to one here. */
  measureCrowding(order: number, template: string, leastGap: number): number {
    let crowding = 0;
    for (const other of this.orders.get(template) ?? []) {
      if (other !== order) crowding += Math.max(0, leastGap + 1 - Math.abs(other - order));
    }
    return crowding;
  }
}

/** A slot with no template takes its size from the nearest city that has one at the same position. */
function listCandidates(resolver: Resolver, campaign: Campaign, slot: CampaignSlot): string[] {
  const model =
    slot.template ??
    campaign.slots
      .filter(({ position, template }) => position === slot.position && template !== undefined)
      .sort((a, b) => Math.abs(a.order - slot.order) - Math.abs(b.order - slot.order))[0]?.template;
  const kindOf = (template: string) => resolver.value(templates, template, 'kind');
  const fitting = resolver
    .keys(templates.name)
    .filter((template) => countStations(resolver, template) > 0 && fitsLayout(resolver, template, slot.layout));
  const alike = fitting.filter((template) => model === undefined || kindOf(template) === kindOf(model));
  return alike.length === 0 && slot.template === undefined ? fitting : alike;
}

/** For each city, the templates that its place has in any round. */
function listLocalTemplates({ cities }: Campaign): Map<string, ReadonlySet<string | undefined>> {
  const byPlace = new Map<string, Set<string | undefined>>();
  return new Map(
    cities.map((city) => {
      const local = byPlace.get(placeOf(city)) ?? new Set();
      byPlace.set(placeOf(city), local);
      for (const { template } of city.slots) local.add(template);
      return [city.key, local];
    }),
  );
}
