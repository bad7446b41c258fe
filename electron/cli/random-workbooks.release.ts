import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { setCells } from '#core/engine/edits/rows.ts';
import { readWholeProject } from '#core/engine/files/files.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject, readFolder } from '#core/testing/projects.ts';
import { cellName } from '#core/tools/excel/areas.ts';
import { objectToResult } from '#core/tools/excel/check-value.ts';
import { readWorkbook } from '#core/tools/sheets/read-workbook.ts';
import { CONSTANTS, inventSheets, writeSheets } from '#core/tools/sheets/testing/random-workbook.ts';
import { saveThroughLibreOffice } from '../testing/libreoffice.ts';
import { createSandbox } from '../testing/sandbox.ts';

const FIRST_SEED = Number(process.env.PROPERTY_SEED ?? 1) * 1000;
const SEEDS = Array.from({ length: 20 }, (_, at) => FIRST_SEED + at);
const [BEFORE, AFTER] = [
  [1.15, 12, 5],
  [1.4, 30.5, 8],
];
const TABLES = { 'Level Up': 'levelUp', Tiers: 'tierTable' };
const changeOne = (seed) => BEFORE.with(seed % 3, AFTER[seed % 3]);

test('translated formulas give LibreOffice’s values on random workbooks, after a constant has changed', async () => {
  const { runCli, addProject, path } = createSandbox();
  const files = SEEDS.flatMap((seed) =>
    Object.entries({ before: BEFORE, after: changeOne(seed) }).map(([state, constants]) => {
      writeFileSync(path(`${seed}-${state}.xlsx`), writeSheets(inventSheets(seed, constants)));
      return path(`${seed}-${state}.xlsx`);
    }),
  );
  saveThroughLibreOffice(files, path('saved'));

  const tally = { formulas: 0, kept: 0, compared: 0, moved: 0 };
  for (const seed of SEEDS) {
    const [before, after] = ['before', 'after'].map((state) => {
      const { sheets } = readWorkbook(readFileSync(path('saved', `${seed}-${state}.xlsx`)), state);
      return new Map(sheets.map((sheet) => [sheet.name, sheet]));
    });
    // LibreOffice saves no shared formulas, so every other file is the original with LibreOffice's values put in.
    const file = seed % 2 === 0 ? path('saved', `${seed}-before.xlsx`) : path(`${seed}-before.xlsx`);
    if (seed % 2 === 1)
      writeFileSync(
        file,
        writeSheets(inventSheets(seed, BEFORE), (sheet, row, at) => before.get(sheet).rows[row][at]),
      );
    const project = addProject(buildProject({}), `game-${seed}`);
    const { json } = await runCli('import', project, file, '--all', '--formulas', '--json');
    expect(json, `seed ${seed}: ${JSON.stringify(json.error)}`).toHaveProperty('formulas');
    const { kept, frozen } = json.formulas;
    const formulas = [...after.values()].flatMap((sheet) => sheet.formulas);
    expect(kept + frozen.length, `seed ${seed}`).toBe(formulas.length);
    tally.formulas += formulas.length;
    tally.kept += kept;

    const resolver = new Resolver(readWholeProject(readFolder(project)).project);
    const findAddress = ({ sheet, row, column }) => {
      const { rows } = after.get(sheet);
      const [table, key, name] =
        sheet === 'Knobs' ? ['settings', '', rows[row][0]] : [TABLES[sheet], rows[row][0], rows[0][column]];
      return { table, key, column: name };
    };
    const findValue = (sheets, { sheet, row, column }) => sheets.get(sheet).rows[row][column];
    const isFrozen = ({ sheet, row, column }) =>
      frozen.some(({ cell }) => cell === `${sheet}!${cellName(row, column)}`);
    // A frozen cell is given its new value, so that the formulas which read it are still put to the test.
    const edits = formulas.filter(isFrozen).map((spot) => [findAddress(spot), findValue(after, spot)]);
    resolver.update(
      setCells(resolver.project, [
        ...edits,
        [{ table: 'settings', key: '', column: CONSTANTS[seed % 3] }, AFTER[seed % 3]],
      ]),
    );
    const live = formulas.filter((spot) => !isFrozen(spot));
    const wrong = live.flatMap((spot) => {
      const { table, key, column } = findAddress(spot);
      const { value, fault, formula } = resolver.cell(table, key, column);
      const objection = objectToResult(fault ?? value, findValue(after, spot));
      return objection ? { ...spot, formula, objection: objection.en } : [];
    });
    expect.soft(wrong.slice(0, 2), `seed ${seed}`).toEqual([]);
    tally.compared += live.length;
    tally.moved += live.filter((spot) => findValue(before, spot) !== findValue(after, spot)).length;
  }
  console.info(tally);
  expect(tally.kept / tally.formulas).toBeGreaterThanOrEqual(0.9);
  expect(tally.moved / tally.compared).toBeGreaterThan(0.25);
});
