import { describe, expect, it } from 'vitest';
import { patchRows } from '#core/engine/edits/rows.ts';
import { rowsOf } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject, LEMONADE_STAND, listProblems, readSample } from '#core/testing/projects.ts';
import { addRound } from './add-round.ts';
import { addSlot, assignTemplate, moveCities, refitLayouts } from './arrange.ts';
import { applyFill, DEFAULT_FILL, proposeFill } from './auto-fill.ts';
import { findRenumberings } from './ids.ts';

const tour = readSample('world-tour');
const resolver = new Resolver(tour);
const slots = rowsOf(tour, 'slots');
const keys = slots.map(({ key }) => key);
const kinds = new Map(rowsOf(tour, 'templates').map(({ key, kind }) => [key, kind]));
const kindsOf = (rows) => rows.map(({ template }) => kinds.get(template));
const find = (project, table, key) => rowsOf(project, table).find((row) => row.key === key);

/** The slots whose template stood no more than `gap` slots before. */
const listRepeats = (rows, gap) =>
  rows.filter(({ template }, at) => rows.slice(Math.max(0, at - gap), at).some((row) => row.template === template));

describe('auto-fill', () => {
  it('keeps sizes, spaces repeats and leaves the whole world tour free of problems', () => {
    const proposal = proposeFill(resolver, keys, { ...DEFAULT_FILL, leastGap: 10 });
    const filled = applyFill(tour, proposal);
    expect(proposal.changes.length).toBeGreaterThan(200);
    expect(proposal.tooSoon).toEqual([]);
    expect(listRepeats(rowsOf(filled, 'slots'), 10)).toEqual([]);
    expect(kindsOf(rowsOf(filled, 'slots'))).toEqual(kindsOf(slots));
    expect(listProblems(filled)).toEqual([]);
  });

  it('leaves alone the tutorial, slots with overrides and slots that were not chosen', () => {
    const { changes, pinned } = proposeFill(resolver, keys.slice(0, 13), DEFAULT_FILL);
    expect(pinned.map(({ key }) => key)).toEqual([...keys.slice(0, 7), 'NewYork_Steakhouse']);
    expect(new Set(changes.map(({ slot }) => slot.city))).toEqual(new Set(['NewYork']));
  });

  it('gives the same mix for one seed, and another for another', () => {
    const mix = (seed) => proposeFill(resolver, keys, { ...DEFAULT_FILL, seed }).changes.map((each) => each.template);
    expect(mix(5)).toEqual(mix(5));
    expect(mix(5)).not.toEqual(mix(6));
  });

  it('fills a blank slot with the size that other cities have there', () => {
    const key = keys[14];
    const blank = patchRows(tour, 'slots', [[key, { template: undefined, layout: undefined }]]);
    const [change] = proposeFill(new Resolver(blank), [key], DEFAULT_FILL).changes;
    expect(['bigStand', 'foodTruck']).toContain(kinds.get(change.template));
  });

  it('says so when there are too few templates to keep the gap', () => {
    const twice = buildProject({
      ...LEMONADE_STAND,
      slots: ['a', 'b'].map((key) => ({ key, city: 'Town', template: 'Stand' })),
    });
    const { changes, tooSoon } = proposeFill(new Resolver(twice), ['a', 'b'], DEFAULT_FILL);
    expect([changes, tooSoon.map(({ key }) => key)]).toEqual([[], ['a', 'b']]);
  });
});

describe('adding a round', () => {
  const five = addRound(tour, { source: 4, skin: 'autumn', seed: 1, leastGap: 7 });
  const [copied, added] = [slots.slice(312), rowsOf(five, 'slots').slice(416)];

  it('copies the places with a new skin, and renumbers nothing', () => {
    expect(rowsOf(five, 'cities')).toHaveLength(75);
    expect(rowsOf(five, 'cities')[61]).toEqual({
      key: 'NewYork5',
      name: 'New York (autumn)',
      round: 5,
      skin: 'autumn',
    });
    expect(new Resolver(five).cell('slots', added.at(-1).key, 'id').value).toBe(7407);
    expect(findRenumberings(resolver, five)).toEqual([]);
    expect(listProblems(five)).toEqual([]);
  });

  it('reshuffles most of the mix, keeping sizes and gaps', () => {
    expect(kindsOf(added)).toEqual(kindsOf(copied));
    expect(added.filter(({ template }, at) => template !== copied[at].template).length).toBeGreaterThan(52);
    expect(listRepeats([copied.at(-1), ...added], 7)).toEqual([]);
    expect(added.filter(({ key, city, template }) => key !== `${city}_${template}`)).toEqual([]);
  });

  it('does not copy the tutorial flag', () => {
    const again = addRound(tour, { source: 1, skin: '', seed: 1, leastGap: 7 });
    expect(find(again, 'cities', 'SanFrancisco5')).toEqual({
      key: 'SanFrancisco5',
      name: 'San Francisco (5)',
      round: 5,
    });
  });
});

describe('arranging', () => {
  it('changes a floor plan only when the new template does not fit it', () => {
    const [stand, steakhouse] = [slots[7], slots[12]];
    const edited = assignTemplate(tour, [stand.key, steakhouse.key], 'Diner');
    expect(find(edited, 'slots', steakhouse.key).layout).toBe(steakhouse.layout);
    expect(find(edited, 'slots', stand.key).layout).toBe(find(tour, 'slots', 'SanFrancisco_Diner').layout);
  });

  it('does the same for a template typed in the table, unless a floor plan came with it', () => {
    const { key } = slots[7];
    const refit = (cells) => refitLayouts(tour, patchRows(tour, 'slots', [[key, cells]]));
    const { project } = refit({ template: 'Diner' });
    expect(find(project, 'slots', key).layout).toBe(find(tour, 'slots', 'SanFrancisco_Diner').layout);
    expect(refit({ template: 'Diner', layout: 'Mine' }).count).toBe(0);
    expect(refit({ template: 'Dinr' }).count).toBe(0);
  });

  it('gives a new slot a floor plan that fits', () => {
    const { project, key } = addSlot(tour, { city: 'Paris' }, 'BanquetHall');
    expect(new Resolver(project).cell('slots', key, 'id').value).toBe(308);
    expect(find(project, 'slots', key).layout).toBeDefined();
    expect(listProblems(project)).toEqual([]);
  });

  it('puts a moved city in its new neighbour’s round, with its slots', () => {
    const moved = moveCities(tour, ['London'], 'after', 'MexicoCity4');
    expect(rowsOf(moved, 'cities').at(-1)).toMatchObject({ key: 'London', round: 4 });
    expect(rowsOf(moved, 'slots').slice(-7)).toEqual(slots.slice(13, 20));
  });
});
