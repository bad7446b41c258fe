import { readFileSync, writeFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { setCell } from '#core/engine/edits/rows.ts';
import { parseAddress } from '#core/engine/project/address.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { readSample } from '#core/testing/projects.ts';
import { objectToResult } from '#core/tools/excel/check-value.ts';
import { readWorkbook } from '#core/tools/sheets/read-workbook.ts';
import { buildAwkwardProject } from '#core/tools/sheets/testing/awkward.ts';
import { buildFormulaProject } from '#core/tools/sheets/testing/every-formula.ts';
import { cellName } from '#core/tools/sheets/workbook.ts';
import { saveThroughLibreOffice } from '../testing/libreoffice.ts';
import { createSandbox, snapshot } from '../testing/sandbox.ts';

const CASES = {
  tour: {
    project: readSample('world-tour'),
    edits: { 'settings.stationRatio': 11, 'settings.idStride': 200, 'curveSegments.cityMultEarly.to': 25 },
  },
  market: { project: readSample('night-market'), edits: { 'settings.tierPriceGrowth': 3.25 } },
  river: { project: readSample('river-trade'), edits: { 'settings.lotSize': 250 } },
  awkward: { project: buildAwkwardProject(), edits: { 'goods.r1.price': 12 } },
  every: {
    project: buildFormulaProject(),
    edits: { 'settings.growth': 1.25, 'goods.tea.price': 5.5, 'goods.Tea.pair': 'RICE', 'shops.south.rent': 3 },
  },
};

const FLAGS = [[], ['--formulas'], ['--all']];

const read = (file) => readWorkbook(readFileSync(file), file);

/** Types into cells, and takes every saved result out, so that LibreOffice has to work them all out. */
function typeInto(file, edits) {
  const parts = unzipSync(readFileSync(file));
  for (const [at, { name, rows }] of read(file).sheets.entries()) {
    const type = (xml, [address, value]) => {
      const { table, key, column } = parseAddress(address);
      if (table !== name) return xml;
      const row = rows.findIndex((cells) => cells[0] === (key || column));
      const across = key ? rows[0].indexOf(column) : 1;
      const cell = cellName(row, across);
      const content = typeof value === 'string' ? ` t="inlineStr"><is><t>${value}</t></is>` : `><v>${value}</v>`;
      const before = new RegExp(`<c r="${cell}".*?</c>|(?=<c r="${cellName(row, across + 1)}")`);
      return xml.replace(before, `<c r="${cell}"${content}</c>`);
    };
    const part = `xl/worksheets/sheet${at + 1}.xml`;
    const unsaved = strFromU8(parts[part]).replace(/( t="\w+")?(><f>[^<]*<\/f>)<v>[^<]*<\/v>/g, '$2');
    parts[part] = strToU8(Object.entries(edits).reduce(type, unsaved));
  }
  return zipSync(parts, { level: 0 });
}

/** Each cell that has an Excel formula, with what the workbook and the project make of it. */
function listResults(workbook, project) {
  const resolver = new Resolver(project);
  return workbook.sheets.flatMap(({ name, rows, formulas = [] }) =>
    formulas.map(({ row, column, text }) => {
      const place = name === 'settings' || name === 'project' ? [0, rows[row][0]] : [row - 1, rows[0][column]];
      const { value } = resolver.cellAt(name, ...place);
      return { cell: `${name}!${cellName(row, column)}`, text, ours: value, theirs: rows[row][column] ?? null };
    }),
  );
}

test('LibreOffice works exported formulas out as Idlewright does, and only what was typed there comes back', async () => {
  const { runCli, addProject, path } = createSandbox();
  const exported = {};
  for (const [name, { project, edits }] of Object.entries(CASES)) {
    const folder = addProject(project, name);
    const { json } = await runCli('sheets', folder, '--out', path(`${name}.xlsx`), '--formulas', '--json');
    const { kept, frozen } = json.formulas;
    const rules = frozen.filter(({ reason }) => reason.includes('is a rule')).length;
    console.info(`${name}: ${kept} live, ${rules} rules, ${frozen.length - rules} others without an equal`);
    if (name !== 'awkward') expect(frozen.length, name).toBe(rules);
    exported[name] = { folder, kept };
    writeFileSync(path(`${name}-same.xlsx`), typeInto(path(`${name}.xlsx`), {}));
    writeFileSync(path(`${name}-edited.xlsx`), typeInto(path(`${name}.xlsx`), edits));
  }
  const files = Object.keys(CASES).flatMap((name) => [path(`${name}-same.xlsx`), path(`${name}-edited.xlsx`)]);
  saveThroughLibreOffice(files, path('saved'));

  for (const [name, { project, edits }] of Object.entries(CASES)) {
    const { folder, kept } = exported[name];
    const [same, edited] = ['same', 'edited'].map((state) => path('saved', `${name}-${state}.xlsx`));
    const changed = Object.entries(edits).reduce(
      (each, [at, value]) => setCell(each, parseAddress(at), value),
      project,
    );
    const [before, after] = [listResults(read(same), project), listResults(read(edited), changed)];
    expect(before.length, name).toBe(kept);
    expect
      .soft([...before, ...after].filter(({ ours, theirs }) => objectToResult(ours, theirs)).slice(0, 10), name)
      .toEqual([]);
    expect(
      after.map(({ theirs }) => theirs),
      name,
    ).not.toEqual(before.map(({ theirs }) => theirs));

    const stored = snapshot(folder);
    for (const flags of FLAGS) {
      const { json } = await runCli('import', folder, same, ...flags, '--json');
      expect.soft(json, `${name} ${flags}`).toMatchObject({ changes: [], notes: [] });
    }
    expect(snapshot(folder)).toEqual(stored);
    const { json } = await runCli('import', folder, edited, ...FLAGS.at(-1), '--json');
    expect.soft(Object.fromEntries(json.changes.map(({ address, to }) => [address, to])), name).toEqual(edits);
  }
});
