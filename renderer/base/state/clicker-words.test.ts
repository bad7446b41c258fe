import { expect, test } from 'vitest';
import { text, verbatim } from '#core/base/text/text.ts';
import { messages as economyMessages } from '#core/game/economy/messages.ts';
import { messages as progressionMessages } from '#core/game/progression/messages.ts';
import { tycoonSystem } from '#core/game/tycoon/system.ts';
import { CLICKER_PHRASES, CLICKER_WORDS, sayOfClicker } from './clicker-words.ts';

test('every phrase that a clicker rewords is one that the window still says', () => {
  const said = JSON.stringify([
    import.meta.glob('../../{app,parts,pages}/*/messages.ts', { eager: true }),
    tycoonSystem.tables,
    progressionMessages,
  ]);
  expect(CLICKER_WORDS.filter(([en, zh]) => !said.includes(JSON.stringify(text(en, zh))))).toEqual([]);
});

test('a designer’s own words are never reworded', () => {
  expect(sayOfClicker(text('Restaurant', '餐厅'))).toEqual(text('Game', '游戏'));
  expect(sayOfClicker(verbatim('Restaurant'))).toEqual(verbatim('Restaurant'));
});

test('a place is named as the page of generators has it', () => {
  expect(sayOfClicker(text('Dishes › Price war › Price: It is blank.', '菜品 › Price war › 售价：为空。'))).toEqual(
    text('Generators › Price war › Output: It is blank.', '生产者 › Price war › 产出：为空。'),
  );
});

test('every part of a sentence that a clicker rewords is still in a message', () => {
  const sources = import.meta.glob('../../../core/game/*/{messages,settings,tables}.ts', {
    eager: true,
    query: '?raw',
  });
  const said = JSON.stringify([sources, economyMessages.freeCost({ where: economyMessages.onOpening, amount: 0 })]);
  expect(CLICKER_PHRASES.filter(([en, zh]) => !said.includes(en) || !said.includes(zh))).toEqual([]);
});

test('a message keeps its numbers as it is reworded', () => {
  expect(sayOfClicker(economyMessages.freeCost({ where: economyMessages.onOpening, amount: 0 }))).toEqual(
    text('The first one costs 0. A cost must be above 0.', '第一个的费用为 0。费用必须大于 0。'),
  );
});
