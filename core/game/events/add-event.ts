import { catchFailure, Failure } from '#core/base/text/failure.ts';
import type { Language } from '#core/base/text/text.ts';
import { createKeyMaker, keyFromName } from '#core/engine/edits/keys.ts';
import { insertRows, patchRow, patchRows } from '#core/engine/edits/rows.ts';
import { switchSystem } from '#core/engine/edits/systems.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Project } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { findTableInTheWay, isSystemOn, schemaOf } from '#core/engine/systems/schema.ts';
import { type CampaignSlot, readCampaign } from '../progression/campaign.ts';
import { findFreeOffset } from '../progression/ids.ts';
import { compileEvent } from './compile.ts';
import { messages } from './messages.ts';
import { playOccurrence } from './occurrence.ts';
import { countPrizes } from './reach-checks.ts';
import { eventsSystem } from './system.ts';

const SLOT_COUNT = 4;
const COST_MULTS = [1, 1.5, 2, 3, 5, 7]
  .flatMap((step) => [0.01, 0.1, 1, 10, 100, 1000, 10_000].map((scale) => Number((step * scale).toPrecision(2))))
  .sort((a, b) => a - b);
/** What the first rung pays. Each later one pays this much more. */
const REWARD_STEP = 10;

/** The campaign's first restaurants, over again if it has few. Endless ones serve only if there are no others. */
function pickModels(resolver: Resolver): CampaignSlot[] {
  const placed = readCampaign(resolver).slots.filter(({ template }) => template !== undefined);
  const finite = placed.filter(({ endless }) => !endless);
  const models = finite.length > 0 ? finite : placed;
  return Array.from({ length: SLOT_COUNT }, (_, at) => models[at % models.length] ?? []).flat();
}

/** What a new player who comes and goes makes of the event. Nothing, if it cannot be played. */
function tryEvent(resolver: Resolver, key: string) {
  const policies = resolver.keys('policies');
  const policy = policies.find((each) => resolver.keys('visits', each).length > 0) ?? policies[0] ?? '';
  const entry = { clockSeconds: 0, slotId: 0, playerLevel: 0 };
  const played = catchFailure(() => playOccurrence(resolver, compileEvent(resolver, key), entry, { policy }));
  return played instanceof Failure ? [] : played;
}

/** The dearest round cost at which that player still finishes, so that the deadline matters from the start. */
function fitCost(project: Project, key: string, city: string): Project | undefined {
  const resolver = new Resolver(project);
  let best: Project | undefined;
  let [low, high] = [0, COST_MULTS.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    resolver.update(patchRows(project, 'cities', [[city, { costMult: COST_MULTS[middle] }]]));
    if (tryEvent(resolver, key).at(-1)?.isComplete) [best, low] = [resolver.project, middle + 1];
    else high = middle;
  }
  return best;
}

/** A rung for each slot. An endless one is never complete, so it has some for the stars that can be won in time. */
function listSteps(resolver: Resolver, key: string): ({ slots: number } | { stars: number })[] {
  const most = catchFailure(() => countPrizes(resolver, compileEvent(resolver, key)).slots);
  const slots = most instanceof Failure ? SLOT_COUNT : most;
  if (slots > 0) return Array.from({ length: slots }, (_, at) => ({ slots: at + 1 }));
  const won = tryEvent(resolver, key)[0]?.stars ?? 0;
  const counts = Array.from({ length: SLOT_COUNT }, (_, at) => Math.ceil((won * (at + 1)) / SLOT_COUNT));
  return [...new Set(counts)].flatMap((stars) => (stars > 0 ? { stars } : []));
}

/** Throws a Failure if a table or a column of the designer's own has a name that events need. */
export function requireRoomForEvents(project: Project): void {
  const table = findTableInTheWay(project, eventsSystem);
  const column = schemaOf(project).tables.get('cities')?.columns.get('event');
  if (table !== undefined)
    throw new Failure(messages.nameInTheWay({ name: table }), { address: addressOf('tables', table) });
  if (column?.custom)
    throw new Failure(messages.nameInTheWay({ name: 'cities.event' }), {
      address: addressOf('columns', column.definedBy),
    });
}

/**
 * Adds a weekly event that plays as it is: a city made from the campaign's first restaurants, a ladder, and in a game
 * that has a currency a reward for each rung. It switches the system on.
 */
export function addEvent(before: Project, name: string, language: Language = 'en'): { project: Project; key: string } {
  requireRoomForEvents(before);
  let project = new Resolver(before).schema.systems.includes(eventsSystem)
    ? before
    : switchSystem(before, eventsSystem, true);
  const resolver = new Resolver(project);
  const stem = keyFromName(name) || 'Event';
  const [key, city] = ['events', 'cities'].map((table) => createKeyMaker(project, table)(stem)) as [string, string];
  const [makeSlotKey, makeRungKey, makeRewardKey] = [
    createKeyMaker(project, 'slots'),
    createKeyMaker(project, 'rungs'),
    createKeyMaker(project, 'rewards'),
  ];
  const hasWallets = isSystemOn(resolver, 'wallets');
  const event = { key, name, everyDays: 7, perksApply: hasWallets || undefined, idOffset: findFreeOffset(resolver) };
  const models = pickModels(resolver);
  const slots = models.map(({ template, layout }) =>
    patchRow({ key: makeSlotKey(`${city}_${template}`) }, { city, template, layout }),
  );
  // A restaurant that is made to go on for ever may have no end within reach.
  const unfitted = models[0]?.endless ? slots.slice(0, 1).map((slot) => ({ ...slot, endless: true })) : slots;
  project = insertRows(project, 'events', [patchRow({ key }, event)]);
  project = insertRows(project, 'cities', [{ key: city, name, event: key }]);
  project = fitCost(insertRows(project, 'slots', slots), key, city) ?? insertRows(project, 'slots', unfitted);

  resolver.update(project);
  const rungs = (slots.length > 0 ? listSteps(resolver, key) : []).map((step, at) => ({
    key: makeRungKey(`${key}_${at + 1}`),
    event: key,
    name: messages.rungName({ number: at + 1 })[language],
    ...step,
  }));
  project = insertRows(project, 'rungs', rungs);
  const [currency] = hasWallets ? resolver.keys('currencies') : [];
  if (currency === undefined) return { project, key };
  const rewards = rungs.map((rung, at) => ({
    key: makeRewardKey(rung.key),
    name: `${name}: ${rung.name}`,
    ...{ trigger: 'rung', rung: rung.key, currency, amount: REWARD_STEP * (at + 1) },
  }));
  return { project: insertRows(project, 'rewards', rewards), key };
}
