import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { setCell } from '#core/engine/edits/rows.ts';
import { readWholeProject } from '#core/engine/files/files.ts';
import { renameColumn, renameRow, renameTable } from '#core/engine/references/rename.ts';
import { readFolder } from '#core/testing/projects.ts';
import { AWKWARD_GAME, AWKWARD_TRANSLATED } from '#core/tools/translations/testing/awkward.ts';
import { GAME, listTranslations, translate } from '#core/tools/translations/testing/game.ts';
import { createSandbox, snapshot } from '../../testing/sandbox.ts';

const STALE = setCell(
  translate(GAME, 'ja', { 'cities.Town.name': '町' }),
  { table: 'cities', key: 'Town', column: 'name' },
  'City',
);

function start(project) {
  const { runCli, addProject, path } = createSandbox();
  const folder = addProject(project);
  const run = async (...words) => {
    const { code, stdout } = await runCli('translations', ...words, '--json');
    return { code, ...JSON.parse(stdout) };
  };
  return {
    ...{ path, folder, addProject, run },
    list: (from = folder) => listTranslations(readWholeProject(readFolder(from)).project),
    count: async () => (await run(folder)).languages[0],
    async send(name) {
      await run(folder, '--language', 'ja', '--out', path(name));
      return readFileSync(path(name), 'utf8');
    },
    take(name, text, ...words) {
      writeFileSync(path(name), text);
      return run(folder, '--in', path(name), ...words);
    },
  };
}

describe.each(['xlf', 'po', 'xlsx', 'csv'])('a .%s file', (format) => {
  test('carries awkward texts whole into another copy of the project', async () => {
    const { send, run, path, addProject, list } = start(AWKWARD_TRANSLATED);
    await send(`ja.${format}`);
    const copy = addProject(AWKWARD_GAME, 'copy');
    expect(await run(copy, '--in', path(`ja.${format}`))).toMatchObject({ code: 0, skipped: [], problems: [] });
    expect(list(copy).sort()).toEqual(listTranslations(AWKWARD_TRANSLATED).sort());
    expect((await run(copy)).languages).toEqual([{ language: 'ja', done: 8, stale: 0, missing: 6 }]);
  });

  test('that comes back untouched changes nothing, and leaves a stale text stale', async () => {
    const { send, run, path, folder } = start(STALE);
    const before = snapshot(folder);
    await send(`ja.${format}`);
    expect(await run(folder, '--in', path(`ja.${format}`))).toMatchObject({ changes: [], skipped: [] });
    expect(snapshot(folder)).toEqual(before);
  });
});

test.each([
  ['ja.xlf', 'needs-review-translation', 'translated'],
  ['ja.po', '#, fuzzy\n', ''],
  ['ja.csv', ',stale', ','],
])('taking the mark off a stale text in %s confirms it', async (name, mark, cleared) => {
  const { send, take, count } = start(STALE);
  await take(name, (await send(name)).replace(mark, cleared));
  expect(await count()).toMatchObject({ done: 1, stale: 0 });
});

test('an unknown key adds no row, a blank deletes nothing, and a lost placeholder is kept as an error', async () => {
  const { take, list } = start(STALE);
  const csv = 'key;JA\ndishes.soup.name;スープ\nlines.hello.voice;温\ncities.Town.name;\nlines.hello.words;やあ\n';
  expect(await take('back.csv', csv)).toMatchObject({
    code: 1,
    unknown: ['dishes.soup.name', 'lines.hello.voice'],
    skipped: [{ cell: 'B2' }, { cell: 'B3' }],
    problems: [{ severity: 'error', message: expect.stringContaining('lost {player}') }],
  });
  expect(list()).toEqual(['ja cities.Town.name 町', 'ja lines.hello.words やあ']);
});

test('a file that was out during renames finds its texts, and one whose source has changed arrives stale', async () => {
  const renamed = renameTable(
    renameColumn(renameRow(GAME, 'lines', 'hello', 'hi'), 'lines', 'words', 'says'),
    'lines',
    'talk',
  );
  const { take, list, count } = start(renamed);
  await take(
    'back.csv',
    'address,source,ja\nlines.hello.words,"Hello, {player}!",{player}さん\ncities.Town.name,Village,村\n',
  );
  expect(list()).toEqual(['ja talk.hi.says {player}さん', 'ja cities.Town.name 村']);
  expect(await count()).toMatchObject({ done: 1, stale: 1 });
});

test('a sheet may hold several languages, and a text that it gives twice in other words is left out', async () => {
  const { take, list } = start(GAME);
  const csv = 'No,address,en,ja,pt_br\n1,cities.Town.name,Town,町,Vila\n2,cities.Town.name,Town,街,Vila\n';
  expect((await take('all.csv', csv)).skipped).toMatchObject([{ cell: 'D3' }]);
  expect(list()).toEqual(['pt-BR cities.Town.name Vila']);
});

test('XLIFF 2 is read, with its segments and inline elements', async () => {
  const { take, list } = start(GAME);
  const { skipped } = await take(
    'ja.xliff',
    `<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="en" trgLang="ja-JP"><file id="f"><group id="g">
<unit id="1" name="lines.hello.words"><segment><source>Hello,</source><target><mrk id="m">やあ</mrk></target></segment>
<ignorable><source> </source></ignorable><segment><source>{player}!</source><target><ph id="p" equiv="{player}"/></target></segment></unit>
<unit id="cities.Town.name"><segment><source>Town</source><target>町<ph id="p"/></target></segment></unit></group></file></xliff>`,
    ...['--language', 'ja'],
  );
  expect([list(), skipped]).toMatchObject([['ja lines.hello.words やあ {player}'], [{ address: 'cities.Town.name' }]]);
});

test('a guess that gettext marked as fuzzy is left out', async () => {
  const { take, list } = start(GAME);
  const { skipped } = await take(
    'ja.po',
    '#, fuzzy\nmsgctxt "cities.Town.name"\nmsgid "Town"\nmsgstr "塔"\n',
    '--language',
    'ja',
  );
  expect([list(), skipped]).toMatchObject([[], [{ reason: 'It is marked as fuzzy.' }]]);
});

test.each([
  ['cut.xlf', '<xliff>\n<file>', /not well-formed/],
  ['bomb.xlf', '<!DOCTYPE x [<!ENTITY e SYSTEM "secret.txt">]><xliff>&e;</xliff>', /not well-formed/],
  ['page.xlf', '<html/>', /not XLIFF/],
  ['cut.po', 'msgid "Town"\nmsgstr "町', /not a sound PO file/],
  ['other.csv', 'a,b\n1,2\n', /row of headings/],
  ['ko.csv', 'address,ko\ncities.Town.name,마을\n', /is in ko, not ja/],
  ['empty.po', '', /no texts/],
])('%s is refused, and nothing changes', async (name, text, message) => {
  const { take, list } = start(GAME);
  expect(await take(name, text, '--language', 'ja')).toMatchObject({
    code: 2,
    error: { message: expect.stringMatching(message) },
  });
  expect(list()).toEqual([]);
});
