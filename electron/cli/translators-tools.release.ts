import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { setCell } from '#core/engine/edits/rows.ts';
import { readWholeProject } from '#core/engine/files/files.ts';
import { withRows } from '#core/engine/project/project.ts';
import { readFolder, readSample } from '#core/testing/projects.ts';
import { AWKWARD_GAME, AWKWARD_TRANSLATED } from '#core/tools/translations/testing/awkward.ts';
import { listTranslations, translate } from '#core/tools/translations/testing/game.ts';
import { saveThroughLibreOffice } from '../testing/libreoffice.ts';
import { createSandbox } from '../testing/sandbox.ts';

// Our files go through GNU gettext, translate-toolkit and LibreOffice, and what those write comes back.

function start(project, language) {
  const { runCli, addProject, path } = createSandbox();
  const folder = addProject(project);
  let copies = 0;
  return {
    path,
    /** A complaint fails the test, even if it is only a warning. */
    runTool(program, ...words) {
      const env = { ...process.env, LC_ALL: 'C.UTF-8' };
      const { status, stdout, stderr, error } = spawnSync(program, words, { cwd: path(), env, encoding: 'utf8' });
      expect({ program, status, stderr, error }).toEqual({ program, status: 0, stderr: '' });
      return stdout;
    },
    async send(...names) {
      for (const name of names)
        expect((await runCli('translations', folder, '--language', language, '--out', path(name))).code).toBe(0);
    },
    /** What a file gives to a copy of the project that has no translations. */
    async takeIntoCopy(name) {
      const copy = addProject(withRows(project, 'translations', []), `copy ${++copies}`);
      const { stdout } = await runCli('translations', copy, '--in', path(name), '--language', language, '--json');
      expect(JSON.parse(stdout), name).toMatchObject({ skipped: [], problems: [] });
      expect(JSON.parse((await runCli('translations', copy, '--json')).stdout).languages[0].stale, name).toBe(0);
      return listTranslations(readWholeProject(readFolder(copy)).project).sort();
    },
  };
}

test.each([
  ['awkward texts', () => AWKWARD_TRANSLATED, 'ja'],
  ['the World Tour', () => readSample('world-tour'), 'zh'],
])('%s come back whole from each tool', async (_, build, language) => {
  const project = build();
  const { send, runTool, takeIntoCopy, path } = start(project, language);
  await send('ours.po', 'ours.xlf', 'ours.xlsx');
  runTool('msgfmt', '--check', '-o', 'compiled.mo', 'ours.po');
  runTool('msgunfmt', '-o', 'unpacked.po', 'compiled.mo');
  runTool('msgcat', '--width=30', '-o', 'wrapped.po', 'ours.po');
  runTool('xliff2po', '--progress=none', 'ours.xlf', 'converted.po');
  runTool('msgfmt', '-o', 'converted.mo', 'converted.po');
  runTool('pogrep', '--progress=none', '--regexp', '.', 'ours.xlf', 'rewritten.xlf');
  saveThroughLibreOffice([path('ours.xlsx')], path('saved'));
  for (const name of ['unpacked.po', 'wrapped.po', 'converted.po', 'rewritten.xlf', 'saved/ours.xlsx'])
    expect(await takeIntoCopy(name), name).toEqual(listTranslations(project).sort());
});

test('the tools count the same texts as translated, stale and missing', async () => {
  const translated = translate(AWKWARD_TRANSLATED, 'ja', { 'cities.Town.name': '町' });
  const { send, runTool } = start(setCell(translated, { table: 'cities', key: 'Town', column: 'name' }, 'City'), 'ja');
  await send('ours.po', 'ours.xlf');
  for (const name of ['ours.po', 'ours.xlf'])
    expect(runTool('pocount', '--short-strings', '--no-color', name)).toMatch(/total: 14\s+\|\s+8t\s+1f\s+5u/);
  expect(runTool('msgattrib', '--only-fuzzy', 'ours.po')).toContain('#| msgid "Town"\nmsgctxt "cities.Town.name"');
});

test('what translate-toolkit translates is taken in', async () => {
  const { send, runTool, takeIntoCopy } = start(translate(AWKWARD_GAME, 'ja', {}), 'ja');
  await send('ours.po', 'ours.xlf');
  for (const format of ['po', 'xlf']) {
    runTool('podebug', '--progress=none', '--rewrite=bracket', `ours.${format}`, `done.${format}`);
    expect(await takeIntoCopy(`done.${format}`)).toContain('ja lines.hello.words [Hello, {player}!]');
  }
});
