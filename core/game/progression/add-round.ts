import { createKeyMaker } from '#core/engine/edits/keys.ts';
import { insertRows, patchRow } from '#core/engine/edits/rows.ts';
import { findRow, type Project, type Row } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameAsWritten } from '#core/engine/typing/row-names.ts';
import { DEFAULT_FILL, proposeFill } from './auto-fill.ts';
import { type Campaign, type CampaignCity, placeOf, readCampaign } from './campaign.ts';

export interface RoundOptions {
  /** The round whose places, sizes and floor plans are copied. */
  readonly source: number;
  readonly skin: string;
  readonly seed: number;
  readonly leastGap: number;
}

export function findNextRound({ cities }: Campaign): number {
  return cities.reduce((highest, { round }) => Math.max(highest, round), 0) + 1;
}

/** What belongs to the original alone. Multipliers go back to their formulas, so that the curve carries on. */
const UNCOPIED_CITY_CELLS = { formerKeys: undefined, tutorial: undefined, mult: undefined, costMult: undefined };
const UNCOPIED_SLOT_CELLS = { formerKeys: undefined, name: undefined, endless: undefined };

/** Adds a round at the end, so no ID changes: the same places with a new skin and a reshuffled mix. */
export function addRound(project: Project, { source, skin, seed, leastGap }: RoundOptions): Project {
  const resolver = new Resolver(project);
  const campaign = readCampaign(resolver);
  const round = findNextRound(campaign);
  const makeCityKey = createKeyMaker(project, 'cities');
  const copies = campaign.cities
    .filter((city) => city.round === source)
    .map((city) => ({ city, key: makeCityKey(`${placeOf(city)}${round}`) }));
  const cityRows = copies.map(({ city, key }) =>
    patchRow(findRow(project, 'cities', city.key) as Row, {
      ...UNCOPIED_CITY_CELLS,
      key,
      name: `${findPlaceName(resolver, campaign, city)} (${skin || round})`,
      round,
      skin: skin || undefined,
    }),
  );
  const withCities = insertRows(project, 'cities', cityRows);

  const copySlots = (picks: ReadonlyMap<number, string>) => {
    const makeKey = createKeyMaker(project, 'slots');
    return copies
      .flatMap(({ city, key }) => city.slots.map((slot) => ({ slot, city: key })))
      .map(({ slot, city }, at) => {
        const template = picks.get(campaign.slots.length + at) ?? slot.template;
        const key = makeKey(`${city}_${template ?? 'slot'}`);
        return patchRow(findRow(project, 'slots', slot.key) as Row, { ...UNCOPIED_SLOT_CELLS, key, city, template });
      });
  };
  // A slot's key names its template, so the mix is picked on a draft.
  const draft = copySlots(new Map());
  const { changes } = proposeFill(
    new Resolver(insertRows(withCities, 'slots', draft)),
    draft.map(({ key }) => key),
    { ...DEFAULT_FILL, seed, leastGap },
  );
  return insertRows(
    withCities,
    'slots',
    copySlots(new Map(changes.map(({ slot, template }) => [slot.order, template]))),
  );
}

/** Later rounds dress a place's name up, so its first visit has the plain one. */
function findPlaceName(resolver: Resolver, { cities }: Campaign, city: CampaignCity): string {
  return nameAsWritten(resolver, 'cities', (cities.find((other) => placeOf(other) === placeOf(city)) ?? city).key);
}
