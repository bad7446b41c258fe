import { expect, test } from 'vitest';
import { verbatim } from '#core/base/text/text.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { parseAddress } from '../project/address.ts';
import { findRow } from '../project/project.ts';
import { findFirstAddress, isUnsaved, lastStep, record, redo, startHistory, undo } from './history.ts';
import { setCell } from './rows.ts';

const start = startHistory(buildProject(LEMONADE_STAND));
const setPrice = (history, price, joins) =>
  record(history, setCell(history.project, parseAddress('dishes.lemonade.price'), price), {
    label: verbatim('Price'),
    joins,
  });
const priceOf = (history) => findRow(history.project, 'dishes', 'lemonade').price;

test('unsaved follows the undo position', () => {
  const edited = setPrice(start, 7);
  expect([start, edited, undo(edited), redo(undo(edited))].map(isUnsaved)).toEqual([false, true, false, true]);
  const saved = { ...edited, savedStep: lastStep(edited) };
  expect([saved, undo(saved), setPrice(undo(saved), 8)].map(isUnsaved)).toEqual([false, true, true]);
});

test('an edit that changes nothing is no step, and a real one ends what could be redone', () => {
  const undone = undo(setPrice(start, 7));
  expect(setPrice(undone, 6)).toBe(undone);
  expect(priceOf(redo(setPrice(undone, 8)))).toBe(8);
});

test('joined edits undo as one, but never across a save', () => {
  const typed = setPrice(setPrice(start, 7, 'typing'), 78, 'typing');
  expect(priceOf(undo(typed))).toBe(6);
  expect(priceOf(undo(setPrice({ ...typed, savedStep: lastStep(typed) }, 789, 'typing')))).toBe(78);
});

test('once the oldest steps are forgotten, undoing all the rest is still unsaved', () => {
  let history = start;
  for (let price = 100; price < 1200; price++) history = setPrice(history, price);
  while (history.past.length > 0) history = undo(history);
  expect([priceOf(history), isUnsaved(history)]).toEqual([199, true]);
});

test('a step knows the cell that it changed', () => {
  expect(findFirstAddress(lastStep(setPrice(start, 7)).change)).toBe('dishes.lemonade.price');
});
