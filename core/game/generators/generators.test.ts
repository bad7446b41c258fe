import { describe, expect, test } from 'vitest';
import { insertRows, moveRows, patchRows } from '#core/engine/edits/rows.ts';
import { createProject } from '#core/engine/edits/systems.ts';
import { findRow, formula, rowsOf } from '#core/engine/project/project.ts';
import { duplicateRows } from '#core/engine/references/duplicate-rows.ts';
import { renameRows } from '#core/engine/references/rename.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { listProblems, readSample } from '#core/testing/projects.ts';
import { pasteBlock, readBlock } from '#core/tools/grid/clipboard.ts';
import { markCut, pasteCut } from '#core/tools/grid/cut.ts';
import { plainValueOf } from '#core/tools/grid/display.ts';
import { appendRows } from '#core/tools/grid/row-edits.ts';
import { selectCell } from '#core/tools/grid/selection.ts';
import { cellAt } from '#core/tools/grid/sheet.ts';
import { applyWrites, writeText } from '#core/tools/grid/writes.ts';
import { compileSlot } from '../economy/compile-slot.ts';
import { STARTERS, startGame } from '../starters/starters.ts';
import { listMilestoneColumns, listUpgradeColumns } from './bonus-columns.ts';
import { listUnusedPlaces } from './clicker-project.ts';
import { deleteGenerators, planGeneratorDeletion } from './deletion.ts';
import { followGenerators, followUpgrades, startClicker, writeGenerator } from './edits.ts';
import { listGeneratorColumns } from './generator-columns.ts';
import { listPaybacks } from './worth.ts';

const farm = startGame('Farm', STARTERS.clicker, 'en');
const keysOf = (project, table) => rowsOf(project, table).map(({ key }) => key);

function open(project, table = 'stations') {
  const resolver = new Resolver(project);
  const list = {
    stations: () => listGeneratorColumns('en'),
    upgrades: listUpgradeColumns,
    modifiers: listMilestoneColumns,
  };
  const order = [...rowsOf(project, table).keys()];
  return {
    resolver,
    table,
    columns: list[table](resolver, 'farm'),
    order,
    seed: { template: 'farm', ...writeGenerator() },
  };
}

const follow = (after, before = farm) => followGenerators(before, after, 'farm', 'en');

function readRow(project, row) {
  const sheet = open(project);
  return sheet.columns.map((_, column) => plainValueOf(cellAt(sheet, { row, column })));
}

function type(project, address, typed) {
  const [table, key, name] = address.split('.');
  const sheet = open(project, table);
  const point = {
    row: keysOf(project, table).indexOf(key),
    column: sheet.columns.findIndex((each) => each.name === name),
  };
  return applyWrites(sheet, [writeText(sheet, point, typed)], renameRows).project;
}

describe('the grid of generators', () => {
  test('rows pasted from a spreadsheet become generators that cost and earn what they say', () => {
    const block = readBlock('Mill\t5M\t1.15\t400K\t1m\t80M\nShip\t1B\t1.2\t90M\t2m\t');
    const project = follow(pasteBlock(open(farm), { top: 4, left: 0, bottom: 4, right: 0 }, block, renameRows).project);
    expect([readRow(project, 4), readRow(project, 5)]).toEqual([
      ['Mill', 5e6, 1.15, 4e5, 60, 8e7],
      ['Ship', 1e9, 1.2, 9e7, 120, null],
    ]);
    const mill = compileSlot(new Resolver(project), 'farm').template.stations[4];
    expect([mill.openCost, mill.levelCosts[0], mill.levelPrices[9]]).toEqual([5e6, 5_750_000, 10]);
    expect(listProblems(project)).toEqual([]);
  });

  test('a name alone gives a generator that plays, a step up from the last', () => {
    const project = follow(appendRows(open(farm), farm, [{ name: 'Mill' }]));
    expect(readRow(project, 4)).toEqual(['Mill', 1_800_000, 1.11, 130_000, 20, null]);
    expect(listProblems(project)).toEqual([]);
  });

  test('a formula reads the row above, also after rows are moved', () => {
    const project = type(farm, 'stations.dairy.unlockCost', '=prev.unlockCost * 10');
    expect(readRow(project, 3)[1]).toBe(40_000);
    expect(readRow(follow(moveRows(project, 'stations', [3], 2), project), 2)[1]).toBe(1500);
  });

  test('growth takes a number, a formula or nothing, and keeps the rest of a cost that the designer wrote', () => {
    const growthOf = (typed) => readRow(type(farm, 'stations.henCoop.growth', typed), 0)[2];
    expect(['1.07', '=(levelCostGrowth + 1) / 2', ''].map(growthOf)).toEqual([1.07, 1.06, 1.12]);
    const own = patchRows(farm, 'stations', [['henCoop', { levelCost: formula('ceil(15*1.15^(level - 1))') }]]);
    expect(readRow(own, 0)[2]).toBe(1.15);
    const { levelCost } = findRow(type(own, 'stations.henCoop.growth', '1.2'), 'stations', 'henCoop');
    expect(levelCost).toEqual(formula('ceil(15*1.2^(level - 1))'));
  });

  test('a level cost that follows its column keeps that formula, but for the growth', () => {
    const project = type(
      patchRows(farm, 'stations', [['henCoop', { levelCost: undefined }]]),
      'stations.henCoop.growth',
      '2',
    );
    expect(compileSlot(new Resolver(project), 'farm').template.stations[0].levelCosts.slice(0, 2)).toEqual([30, 60]);
  });

  test('a bad growth is kept and flagged', () => {
    const project = type(farm, 'stations.henCoop.growth', 'fast');
    expect(readRow(project, 0)[2]).toBe('fast');
    expect(listProblems(project)).toEqual([expect.stringContaining('error stations.henCoop.levelCost')]);
  });

  test('a manager comes and goes with its cost, and is named after its generator', () => {
    const hired = type(type(farm, 'stations.henCoop.manager', '1K'), 'stations.henCoop.name', 'Duck pond');
    expect(findRow(hired, 'stations', 'henCoop').manual).toBe(true);
    expect(new Resolver(hired).cell('upgrades', 'henCoop_manager', 'name').value).toBe('Duck pond manager');
    const fired = type(hired, 'stations.henCoop.manager', '');
    for (const table of ['stations', 'upgrades', 'modifiers'])
      expect(rowsOf(fired, table)).toEqual(rowsOf(farm, table));
  });

  test('a cut cell is moved', () => {
    const sheet = open(farm);
    const paste = (into) => pasteBlock(into, { top: 0, left: 5, bottom: 0, right: 5 }, readBlock('2000'), renameRows);
    const { project } = pasteCut(sheet, markCut(sheet, selectCell({ row: 1, column: 5 })), paste);
    expect([readRow(project, 0)[5], readRow(project, 1)[5]]).toEqual([2000, null]);
  });

  test('a copy has a dish, a manager and upgrades of its own', () => {
    const project = type(follow(duplicateRows(farm, 'stations', [2]).project), 'stations.orchard_2.price', '900');
    expect([readRow(project, 2), readRow(project, 3)]).toEqual([
      ['Orchard', 4000, 1.12, 600, 8, 50_000],
      ['Orchard 2', 4000, 1.12, 900, 8, 50_000],
    ]);
    expect(rowsOf(project, 'upgrades').filter(({ station }) => station === 'orchard_2')).toHaveLength(2);
    expect(listProblems(project)).toEqual([]);
  });

  test('deleting one takes its dish, its manager and the synergy that counted it, and frees what came after', () => {
    const project = deleteGenerators(type(farm, 'upgrades.gloves.requiresUpgrade', 'pollination'), [1]);
    expect(keysOf(project, 'dishes')).toEqual(['henCoop', 'orchard', 'dairy']);
    expect(keysOf(project, 'upgrades')).toEqual(['gloves', 'betterFeed', 'orchard_manager', 'dairy_manager']);
    expect(listProblems(project)).toEqual([]);
  });

  test('a formula that reads a deleted generator is told of', () => {
    const project = type(farm, 'stations.dairy.price', '=dishes.beehive.price * 700');
    expect(planGeneratorDeletion(project, [1]).uses.map(({ holder }) => holder.key)).toEqual(['dairy']);
  });
});

describe('upgrades and milestones', () => {
  const added = followUpgrades(
    farm,
    insertRows(farm, 'upgrades', [{ key: 'new', template: 'farm', station: 'dairy' }]),
    'en',
  );

  test('a new upgrade doubles its generator, and can be made a synergy or a better tap', () => {
    const synergy = type(type(added, 'upgrades.new.perStation', 'Hen coop'), 'upgrades.new.appliesTo', 'Beehive');
    const tap = type(synergy, 'upgrades.new.stat', 'Coins a tap');
    expect([added, synergy, tap].map((project) => findRow(project, 'modifiers', 'new'))).toMatchObject([
      { value: 2, target: 'ownStation' },
      { value: formula('1 + 0.01 * count'), perStation: 'henCoop', target: 'dish', dish: 'beehive' },
      { stat: 'tapCoins' },
    ]);
    expect([added, synergy, tap].flatMap(listProblems)).toEqual([]);
  });

  test.each(['All together', 'Dairy', 'Each generator'])('a milestone can be of “%s”', (said) => {
    const project = type(type(farm, 'modifiers.owned25.whose', 'All together'), 'modifiers.owned25.whose', said);
    const { condition, station, target } = findRow(project, 'modifiers', 'owned25');
    expect([condition, station, target]).toEqual(
      said === 'All together'
        ? ['everyStationLevel', undefined, undefined]
        : ['stationLevel', said === 'Dairy' ? 'dairy' : undefined, 'ownStation'],
    );
    expect(listProblems(project)).toEqual([]);
  });
});

describe('what a generator is worth', () => {
  test('its payback is its cost over what it adds, and the one that reaches a milestone adds as much as all before', () => {
    const paybacks = new Map(listPaybacks(compileSlot(new Resolver(farm), 'farm'), 1, 26));
    expect(paybacks.get(1)).toBeCloseTo(150 / 8);
    expect(paybacks.get(25)).toBeCloseTo((150 * 1.12 ** 24) / (8 * (50 - 24)));
    expect(paybacks.get(26)).toBeCloseTo((150 * 1.12 ** 25) / 16);
  });

  test('one that every player passes over is flagged, but not one that none has reached', () => {
    const poor = patchRows(farm, 'dishes', [['beehive', { price: 4, unlockCost: 3900 }]]);
    expect(listProblems(poor)).toEqual([
      expect.stringMatching(/^warning stations.beehive: Beehive is never worth buying/),
    ]);
    expect(listProblems(patchRows(farm, 'dishes', [['dairy', { unlockCost: 1e30 }]]))).toEqual([]);
  });
});

test('an empty project becomes a clicker that plays', () => {
  const project = startClicker(createProject('Mine', ['tycoon', 'clicker']), 'Mine', 'en');
  expect([readRow(project, 0), listProblems(project)]).toEqual([['Generator 1', 10, 1.1, 1, 1, null], []]);
});

test('only a plain clicker has no use for the kitchen, and what is filled in is used', () => {
  expect(listUnusedPlaces(farm)).toEqual(
    expect.arrayContaining(['layouts', 'slots', 'settings.maxCookers', 'settings.tipRate']),
  );
  expect(listUnusedPlaces(patchRows(farm, 'settings', [['', { tipRate: 0.1 }]]))).not.toContain('settings.tipRate');
  expect(listUnusedPlaces(patchRows(farm, 'settings', [['', { maxCookers: 3 }]]))).toEqual([]);
  expect(listUnusedPlaces(readSample('night-market'))).toEqual([]);
});

test('a growth below 1 is warned of at its cell, and a flat one is not', () => {
  const listFalling = (growth) =>
    listProblems(type(farm, 'stations.dairy.growth', growth)).filter((line) => line.includes('the growth is 1.07'));
  expect(listFalling('0.9')).toEqual([expect.stringContaining('warning stations.dairy.levelCost: Dairy')]);
  expect(listFalling('0.07')).toEqual([expect.stringContaining('error stations.dairy.levelCost')]);
  expect(listFalling('1')).toEqual([]);
});

test('a game with no generators says so once', () => {
  const problems = listProblems(deleteGenerators(farm, [...rowsOf(farm, 'stations').keys()]));
  expect(problems.filter((line) => line.includes('station'))).toHaveLength(1);
});
