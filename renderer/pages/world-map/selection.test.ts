import { expect, test } from 'vitest';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { undoEdit } from '#renderer/base/state/editing.ts';
import { getLocation } from '#renderer/base/state/location.ts';
import { MAP_PAGE } from '#renderer/base/state/navigation.ts';
import { countUndoSteps, createKeyboard, listToasts, openInMemory } from '#renderer/testing/window.ts';
import { SELECTION_COMMANDS } from './commands.ts';
import { handleMapKey } from './keys.ts';
import { getWorld, listSelected, listSlotsInSelection, NO_SELECTION, useMapSelection } from './selection.ts';

const MAP = 'a1 a2 a3 / b1 b2 / c1 c2 c3';

/** Presses keys on a map of three cities, starting on the slot `a1`. */
async function pressOnMap(keys) {
  const slots = MAP.match(/\w+/g).map((key) => ({ key, city: key[0].toUpperCase(), template: 'Stand' }));
  const project = buildProject({ ...LEMONADE_STAND, cities: [...'ABC'].map((key) => ({ key })), slots });
  openInMemory(project, { page: MAP_PAGE }, [{ commands: SELECTION_COMMANDS }]);
  useMapSelection.setState(NO_SELECTION);
  await createKeyboard(handleMapKey)('ArrowDown', 'ArrowRight', ...keys.split(' '));
}

const drawMap = () =>
  getWorld()
    .cities.map(({ slots }) => slots.map(({ key }) => key).join(' '))
    .join(' / ');

test.each([
  ['ArrowUp', 'a1', 'slots.a1'],
  ['End ArrowDown', 'b2', 'slots.b2'],
  ['PageDown', 'c1', 'slots.c1'],
  ['Shift+ArrowRight Shift+ArrowDown', 'a1 a2 b1 b2', 'slots.b2'],
  ['Shift+ArrowRight Shift+ArrowDown Shift+ArrowLeft', 'a1 b1', 'slots.b1'],
  ['Shift+ArrowLeft', 'a1', 'slots.a1'],
  ['Mod+ArrowDown Mod+ArrowDown Space', 'a1 c1', 'slots.c1'],
  ['Shift+ArrowRight Space', 'a1', 'slots.a2'],
  ['Mod+A', 'a1 a2 a3 b1 b2 c1 c2 c3', 'slots.a1'],
  ['Mod+A Escape', 'a1', 'slots.a1'],
  ['Home Shift+ArrowDown', 'a1 a2 a3 b1 b2', 'cities.B'],
])('%s selects %s, with the cursor on %s', async (keys, slots, address) => {
  await pressOnMap(keys);
  expect([listSlotsInSelection().join(' '), getLocation().selection]).toEqual([slots, address]);
});

test.each([
  ['Alt+ArrowRight', 'a2 a1 a3 / b1 b2 / c1 c2 c3'],
  ['Shift+ArrowRight Alt+ArrowDown', 'a3 / a1 a2 b1 b2 / c1 c2 c3'],
  ['Home Alt+ArrowDown', 'b1 b2 / a1 a2 a3 / c1 c2 c3'],
  ['Mod+X PageDown End Mod+V', 'a2 a3 / b1 b2 / c1 c2 a1 c3'],
  ['Mod+X ArrowDown Home Mod+V', 'a2 a3 / b1 b2 a1 / c1 c2 c3'],
  ['Shift+ArrowRight Mod+X PageDown S', 'c2 c3 a3 / b1 b2 / c1 a1 a2'],
  ['Shift+ArrowDown S', 'b1 a2 a3 / a1 b2 / c1 c2 c3'],
])('%s leaves %s, in one undo step', async (keys, map) => {
  await pressOnMap(keys);
  expect(drawMap()).toBe(map);
  undoEdit();
  expect(drawMap()).toBe(MAP);
});

test.each(['Alt+ArrowLeft', 'Alt+ArrowUp', 'Mod+X Escape ArrowDown Mod+V'])('%s moves nothing', async (keys) => {
  await pressOnMap(keys);
  expect(countUndoSteps()).toBe(0);
});

test('a swap that would land off the map is refused with a reason', async () => {
  await pressOnMap('Shift+ArrowRight Mod+X ArrowDown S');
  expect([drawMap(), listToasts().length]).toEqual([MAP, 1]);
});

test('after a deletion the cursor is on the slot that took its place', async () => {
  await pressOnMap('ArrowRight Delete');
  expect([drawMap(), listSelected('slots')]).toEqual(['a1 a3 / b1 b2 / c1 c2 c3', ['a3']]);
});
