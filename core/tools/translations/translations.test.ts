import { describe, expect, onTestFinished, test } from 'vitest';
import { insertRows, removeRows, setCell } from '#core/engine/edits/rows.ts';
import { rowsOf } from '#core/engine/project/project.ts';
import { catchUpWithRenames } from '#core/engine/references/catch-up.ts';
import { deleteRows } from '#core/engine/references/delete-rows.ts';
import { finishEdit } from '#core/engine/references/pins.ts';
import { renameColumn, renameRow, renameTable } from '#core/engine/references/rename.ts';
import { deleteColumn, deleteTable } from '#core/engine/references/schema-edits.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { comparePlaceholders } from '#core/engine/texts/placeholders.ts';
import { nameOfRow, setShownLanguage } from '#core/engine/typing/row-names.ts';
import { viewFromSlot } from '#core/game/progression/slot-view.ts';
import { loadPack, readRows } from '#core/runtime/pack.ts';
import { buildProject, listProblems } from '#core/testing/projects.ts';
import { buildPack } from '../export/build-pack.ts';
import { packOf, readerOf } from '../export/testing/packs.ts';
import { mergeProjects } from '../merge/merge-projects.ts';
import { addLanguage, spellTag } from './language-tags.ts';
import { findRepeats } from './set-translations.ts';
import { countStatuses, listSourceTexts } from './source-texts.ts';
import { GAME, listTranslations, translate } from './testing/game.ts';

const GREETING = { table: 'lines', key: 'hello', column: 'words' };
const load = (project, language) => loadPack(readerOf(packOf(project)), { language });

describe('the texts', () => {
  test('are names and marked columns, less a name that only repeats another', () => {
    const addresses = listSourceTexts(new Resolver(GAME)).map(({ address }) => address);
    expect(addresses.sort()).toEqual([
      'cities.Town.name',
      'curves.cityMult.name',
      'dishes.lemonade.name',
      'lines.hello.words',
      'settings.motto',
      'templates.Stand.name',
    ]);
  });

  test('go stale when their source changes, and not once it has changed back', () => {
    const translated = translate(GAME, 'ja', { 'lines.hello.words': 'やあ、{player}' });
    const reworded = setCell(translated, GREETING, 'Hi, {player}!');
    expect(countStatuses(new Resolver(reworded), 'ja')).toEqual({ done: 0, stale: 1, missing: 5 });
    expect(listProblems(reworded)).toEqual([]);
    const restored = setCell(reworded, GREETING, 'Hello, {player}!');
    expect(countStatuses(new Resolver(restored), 'ja')).toEqual({ done: 1, stale: 0, missing: 5 });
  });
});

test('a missing text takes the translation of the same words, unless translators disagree', () => {
  const project = insertRows(
    GAME,
    'lines',
    ['a', 'b', 'c'].map((key) => ({ key, words: 'Tea' })),
  );
  const findIn = (texts) =>
    findRepeats(new Resolver(translate(project, 'ja', texts)), 'ja').map(({ address, text }) => address + text);
  expect(findIn({ 'lines.a.words': '茶' })).toEqual(['lines.b.words茶', 'lines.c.words茶']);
  expect(findIn({ 'lines.a.words': '茶', 'lines.b.words': '紅茶' })).toEqual([]);
});

test('a window that shows another language names rows in it, follows edits, and exports the same pack', () => {
  const override = { key: 'dear', slot: 'first', address: 'dishes.lemonade.price', value: 9 };
  const project = translate(insertRows(GAME, 'overrides', [override]), 'ja', { 'templates.Stand.name': '屋台' });
  const [resolver, { files }] = [new Resolver(project), packOf(project)];
  onTestFinished(() => setShownLanguage(undefined, []));
  setShownLanguage('ja', [resolver]);
  expect([resolver, viewFromSlot(resolver, 'first')].map((view) => nameOfRow(view, 'slots', 'first'))).toEqual([
    '屋台',
    '屋台',
  ]);
  expect(buildPack(resolver).files).toEqual(files);
  resolver.update(translate(project, 'ja', { 'templates.Stand.name': '売店' }));
  expect(nameOfRow(resolver, 'slots', 'first')).toBe('売店');
});

describe('placeholders', () => {
  test.each([
    ['{a} and {b}', '{b}と{a}', [], []],
    ['{0:N0} coins', '{0} 枚', [], []],
    ['%s has %d', '%2$d は %1$s', [], []],
    ['+20% speed, 50%discount, 5%%', '速度', [], []],
    ['{n, plural, one {dish} other {dishes}}', '{n, plural, other {皿}}', [], []],
    ['{{name}} wins', '{name} 胜', ['{{name}}'], ['{name}']],
    ['{count} left', '剩 ｛count｝', ['{count}'], []],
    ['%s and %s', '%s', ['%s'], []],
  ])('%s as %s', (source, translation, lost, added) => {
    expect(comparePlaceholders(source, translation)).toEqual({ lost, added });
  });

  test('a lost one is an error', () => {
    expect(listProblems(translate(GAME, 'ja', { 'lines.hello.words': 'やあ' }))).toEqual([
      'error translations.ja_lines_hello_words.text: The translation has lost {player}, which “Hello, {player}!” has.',
    ]);
  });

  test('one that the source gained later is a warning, and the game shows the source', async () => {
    const translated = translate(GAME, 'ja', { 'lines.hello.words': 'やあ、{player}' });
    const project = setCell(translated, GREETING, '{player}, {city}');
    expect(listProblems(project)).toEqual([expect.stringMatching(/^warning .* lost \{city\}/)]);
    expect((await load(project, 'ja')).row('lines', 'hello').words).toBe('{player}, {city}');
  });
});

test('tags are spelled as usual, and what is no tag is an error', () => {
  expect(['pt_br', 'ZH-hant-tw', 'es-419', 'en-x-ab', 'Japanese', '../x'].map(spellTag)).toEqual([
    ...['pt-BR', 'zh-Hant-TW', 'es-419', 'en-x-ab'],
    ...[undefined, undefined],
  ]);
  expect(listProblems(['ja', 'JA', 'a/b'].reduce(addLanguage, GAME)).map((line) => line.split(':')[0])).toEqual([
    'error languages.JA.key',
    'error languages.a/b.key',
  ]);
});

describe('a translation follows', () => {
  const project = translate(GAME, 'ja', { 'lines.hello.words': '{player}さん' });

  test('a renamed row, column, table and language', () => {
    const moved = renameColumn(renameRow(project, 'lines', 'hello', 'hi'), 'lines', 'words', 'says');
    const renamed = renameRow(renameTable(moved, 'lines', 'talk'), 'languages', 'ja', 'ja-JP');
    expect(listTranslations(renamed)).toEqual(['ja-JP talk.hi.says {player}さん']);
    expect(listProblems(renamed)).toEqual([]);
  });

  test('a deleted row, column, table or language', () => {
    for (const edited of [
      deleteRows(project, 'lines', [0]),
      finishEdit(
        project,
        removeRows(project, 'lines', () => true),
        { entropy: 0 },
      ),
      deleteColumn(project, 'lines', 'words'),
      deleteTable(project, 'lines'),
      deleteRows(project, 'languages', [0]),
    ])
      expect(listTranslations(edited)).toEqual([]);
  });

  test('a rename on another branch', () => {
    const renamed = renameColumn(renameRow(GAME, 'lines', 'hello', 'hi'), 'lines', 'words', 'says');
    const merged = mergeProjects(GAME, renamed, project);
    expect([merged.conflicts, listTranslations(merged.project)]).toEqual([[], ['ja lines.hi.says {player}さん']]);
  });

  test('two branches that start one language, and conflict only where they differ', () => {
    const theirs = translate(GAME, 'ja', { 'lines.hello.words': '{player}様', 'cities.Town.name': '町' });
    const { project: merged, conflicts } = mergeProjects(GAME, project, theirs);
    expect(conflicts.map(({ address }) => address)).toEqual(['translations.ja_lines_hello_words.text']);
    expect([rowsOf(merged, 'languages').length, listTranslations(merged).length]).toEqual([1, 2]);
  });

  test('a deletion on another branch, as a warning', () => {
    const merged = mergeProjects(GAME, deleteRows(GAME, 'lines', [0]), project).project;
    expect(listProblems(merged)).toEqual([expect.stringMatching(/^warning translations/)]);
  });
});

describe('in a pack', () => {
  const simplified = translate(GAME, 'zh', {
    'dishes.lemonade.name': '柠檬水',
    'templates.Stand.name': '小摊',
    'cities.Town.name': '小镇',
    'settings.motto': '新鲜',
  });
  const project = translate(simplified, 'zh-Hant', { 'dishes.lemonade.name': '檸檬水', 'cities.Town.name': 'Town' });
  const listTexts = (pack) => [
    pack.language,
    ...['dishes', 'slots', 'cities'].map((table) => pack.rows(table)[0].name),
    pack.settings.motto,
    pack.rows('lines')[0].words,
  ];

  test.each([
    ['zh_hant_TW', 'zh-Hant', '檸檬水', '小摊', 'Town', '新鲜'],
    ['zh-CN', 'zh', '柠檬水', '小摊', '小镇', '新鲜'],
    ['en-GB', 'en', 'Lemonade', 'Stand', 'Town', 'Fresh'],
    ['zha', undefined, 'Lemonade', 'Stand', 'Town', 'Fresh'],
    [undefined, undefined, 'Lemonade', 'Stand', 'Town', 'Fresh'],
  ])('each text falls back from %s', async (language, ...expected) => {
    expect(listTexts(await load(project, language))).toEqual([...expected, 'Hello, {player}!']);
  });

  test('fallback stops at the language that the tables are written in', async () => {
    const written = setCell(simplified, { table: 'project', key: '', column: 'sourceLanguage' }, 'zh-Hant');
    expect((await load(written, 'zh-Hant-HK')).rows('dishes')[0].name).toBe('Lemonade');
  });

  test('a slot’s own copy of a row is translated too', async () => {
    const override = { key: 'dear', slot: 'first', address: 'dishes.lemonade.price', value: 9 };
    const pack = await load({ tables: new Map(project.tables).set('overrides', [override]) }, 'zh');
    expect(readRows(pack, 'overrides')[0].dishes).toMatchObject([{ name: '柠檬水', price: 9 }]);
  });

  test('languages change neither the schema nor the release, and only those in use are read', async () => {
    const [plain, pack] = [packOf(GAME), packOf(project)];
    const { schema, release } = plain.manifest;
    expect(pack.manifest).toMatchObject({ schema, release });
    const { path } = pack.files.find((file) => file.path.startsWith('languages/zh-hant'));
    const read = readerOf(pack, { [path]: '{}' });
    expect((await loadPack(read, { language: 'zh' })).languages).toEqual(['en', 'zh', 'zh-Hant']);
    await expect(loadPack(read, { language: 'zh-Hant' })).rejects.toMatchObject({ code: 'changed', file: path });
  });

  test.each([
    [{ table: 'tables', key: 'lines', column: 'shipsTo' }],
    [{ table: 'columns', key: 'words', column: 'shipsTo' }],
  ])('a text that does not ship is in no file: %o', (cell) => {
    const secret = setCell(translate(GAME, 'ja', { 'lines.hello.words': '秘密{player}' }), cell, 'server');
    const holdsSecret = (side) =>
      buildPack(new Resolver(secret), [], { side }).files.some(({ text }) => /秘密/.test(text));
    expect(['client', 'server'].map(holdsSecret)).toEqual([false, true]);
  });
});

test.each(['translations', 'Languages'])(
  'an older project keeps its own table called %s, until it is renamed',
  async (name) => {
    const rows = [{ key: 'a', address: 'dishes.tea.name' }];
    const columns = [{ key: 'address', table: name, name: 'address', type: 'text' }];
    const project = buildProject({ tables: [{ key: name }], columns, [name]: rows }, {}, []);
    expect(listProblems(project)).toEqual([]);
    expect((await load(project, 'zh')).rows(name)).toEqual(rows);
    const freed = catchUpWithRenames(addLanguage(renameTable(project, name, 'old'), 'ja'));
    expect([listProblems(freed), rowsOf(freed, 'old'), rowsOf(freed, 'languages').length]).toEqual([[], rows, 1]);
  },
);
