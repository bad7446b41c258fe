import { expect, test } from 'vitest';
import { addRow } from '#core/engine/edits/keys.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { STARTERS, startGame } from '#core/game/starters/starters.ts';
import { suitToClicker } from './clicker-columns.ts';

const farm = startGame('Farm', STARTERS.clicker, 'en');

function show(project, isPage = false) {
  const columns = [...schemaOf(project).tables.get('targets').columns.values()];
  const shown = suitToClicker(project, { table: 'targets', isPage }, columns);
  const metrics = shown.find(({ name }) => name === 'metric').choices.map(({ label }) => label.en);
  return [...shown.map(({ name }) => name), ...metrics];
}

test('a clicker’s targets have no slot, city, dishes or cookers', () => {
  expect(show(farm).filter((words) => /slot|city|dish|cooker/i.test(words))).toEqual([]);
  expect(show(farm)).toContain('Kinds of generator');
});

test('what a row uses stays, as does all of a table’s own page and of a restaurant', () => {
  const [used] = addRow(farm, 'targets', { key: 'mine', slot: 'any', metric: 'cookers' });
  for (const shown of [show(used), show(farm, true), show(startGame('Cafe', STARTERS.restaurant, 'en'))])
    expect(shown).toEqual(expect.arrayContaining(['slot', 'Cookers']));
});
