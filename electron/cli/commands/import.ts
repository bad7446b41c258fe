import { Failure } from '#core/base/text/failure.ts';
import { diffProjects } from '#core/tools/diff/diff-projects.ts';
import { parseArea } from '#core/tools/excel/areas.ts';
import { canKeepBoth } from '#core/tools/merge/conflict.ts';
import { planWorkbook } from '#core/tools/sheets/blocks/plan-workbook.ts';
import { type ImportHooks, type ImportOptions, planImport } from '#core/tools/sheets/plan-import.ts';
import { detectSheetEncoding, readWorkbook } from '#core/tools/sheets/read-workbook.ts';
import type { Reading } from '#core/tools/sheets/reading.ts';
import { columnLetters, LIMITS } from '#core/tools/sheets/workbook.ts';
import { readChosenFile } from '../../host/files.ts';
import { ContentFailure, defineCommand } from '../command.ts';
import { describeBlocks, describeFormulas, shorten } from '../import-report.ts';
import { argument, choiceOption, flag, numberOption, option, refine, repeatedOption } from '../parameters.ts';
import { listProblems } from '../problems.ts';
import { checkProject, projectArgument } from '../project.ts';
import { messages } from '../sheets-messages.ts';

const ROW_NUMBER = { min: 1, max: 1_048_576, whole: true };

function parseMapping(pairs: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    pairs.map((given) => {
      const [, from, to] = /^(.+)=([^=]+)$/.exec(given) ?? [];
      if (!from || !to) throw new Failure(messages.badMap({ given }));
      return [from, to];
    }),
  );
}

const noHeaderFlag = refine(flag('--no-header', messages.noHeader), (hasHeader) => !hasHeader);
const rangeOption = refine(option('--range <CELLS>', messages.range), (given) => {
  if (given === undefined) return undefined;
  const at = given.lastIndexOf('!');
  const area = parseArea(given.slice(at + 1));
  if (!area) throw new Failure(messages.badRange({ given }));
  return { area, sheet: at > 0 ? given.slice(0, at).replace(/^'(.*)'$/, '$1') : undefined };
});
const mapOption = refine(repeatedOption('--map <FROM=TO>', messages.map), parseMapping);
const decimalOption = choiceOption('--decimal', messages.decimal, { point: '.', comma: ',' });
const preferOption = choiceOption('--prefer', messages.prefer, { project: 'ours', sheet: 'theirs' });

function describeReading({ sheet, table, header, dataRows, columns, keyColumn }: Reading) {
  return {
    sheet: sheet.name,
    table,
    headerRow: header.namesRow + 1,
    firstRow: header.firstDataRow + 1,
    rows: dataRows.length,
    key: keyColumn === undefined ? null : columnLetters(keyColumn),
    columns: Object.fromEntries(columns.map(({ index, target }) => [columnLetters(index), target ?? null])),
  };
}

const quote = (value: unknown) => JSON.stringify(value ?? null);

function refuseClashes(isAll: boolean, options: ImportOptions): void {
  const given = Object.entries({
    '--table': options.table,
    '--range': options.range,
    '--transpose': options.isSideways,
    '--no-header': options.hasNoHeader,
    '--header-row': options.headerRow,
    '--first-row': options.firstRow,
    '--number-rows': options.numbersRows,
    '--key': options.key,
    '--map': Object.keys(options.mapping ?? {}).length,
  }).flatMap(([name, value]) => (value ? name : []));
  if (isAll && given[0]) throw new Failure(messages.notWithAll({ option: given[0] }));
  for (const [option, other] of [
    ['--no-header', '--header-row'],
    ['--number-rows', '--key'],
  ] as const)
    if (given.includes(option) && given.includes(other)) throw new Failure(messages.notTogether({ option, other }));
}

export default defineCommand({
  name: 'import',
  summary: messages.import,
  parameters: {
    loaded: projectArgument,
    file: argument('FILE', messages.file),
    table: option('--table <NAME>', messages.table),
    sheet: option('--sheet <S>', messages.sheet),
    isAll: flag('--all', messages.all),
    keepsFormulas: flag('--formulas', messages.formulas),
    cells: rangeOption,
    isSideways: flag('--transpose', messages.transpose),
    hasNoHeader: noHeaderFlag,
    numbersRows: flag('--number-rows', messages.numberRows),
    updatesOnly: flag('--update-only', messages.updateOnly),
    headerRow: numberOption('--header-row <N>', messages.headerRow, ROW_NUMBER),
    firstRow: numberOption('--first-row <N>', messages.firstRow, ROW_NUMBER),
    key: option('--key <COLUMN>', messages.key),
    mapping: mapOption,
    addsColumns: flag('--add-columns', messages.addColumns),
    removesMissing: flag('--remove-missing', messages.removeMissing),
    decimalMark: decimalOption,
    encoding: option('--encoding <NAME>', messages.encoding),
    skipsUnreadable: flag('--skip-unreadable', messages.skipUnreadable),
    winner: preferOption,
    keepsBoth: flag('--keep-both', messages.keepBoth),
    overwrites: flag('--overwrite', messages.overwrite),
    isDryRun: flag('--dry-run', messages.dryRun),
  },
  async run({ loaded, file, encoding, winner, keepsBoth, isDryRun, isAll, cells, ...given }, { disk, language }) {
    const options = { ...given, sheet: given.sheet ?? cells?.sheet, range: cells?.area, language };
    refuseClashes(isAll, options);
    const bytes = await readChosenFile(disk, file, LIMITS.fileBytes);
    const workbook = readWorkbook(bytes, file, encoding, await detectSheetEncoding(bytes));
    const before = loaded.onDisk.stored.project;
    const sheets: ReturnType<typeof describeReading>[] = [];
    const hooks: ImportHooks = {
      choose: (conflict) => (keepsBoth && canKeepBoth(conflict) ? 'both' : (winner ?? 'ours')),
      onReading: (reading) => sheets.push(describeReading(reading)),
    };
    const whole = isAll ? planWorkbook(before, workbook, options, hooks) : undefined;
    const plan = whole ?? planImport(before, workbook, options, hooks);
    const [blocks, formulas] = [whole && describeBlocks(whole, language), describeFormulas(plan, language)];
    const changes = diffProjects(before, plan.project);
    const conflicts = plan.conflicts.map(({ address, ours = null, theirs = null }) => ({
      address,
      project: ours,
      sheet: theirs,
    }));
    const guessed = workbook.text?.encoding ?? 'unicode';
    const notes = [
      ...(guessed === 'unicode' ? [] : [messages.readAs({ encoding: guessed })]),
      ...plan.notes,
      ...(plan.missingRows > 0 && !options.removesMissing ? [messages.missing({ count: plan.missingRows })] : []),
    ];
    const json = {
      changes,
      conflicts,
      sheets,
      notes: notes.map((note) => note[language]),
      ...blocks?.json,
      ...formulas?.json,
    };
    const lines = [
      ...(blocks?.lines ?? []),
      ...(whole?.blocks.length ? [] : sheets).map(({ sheet, table, headerRow, firstRow, rows, key }) =>
        messages.reading({ sheet, table, header: headerRow, first: firstRow, count: rows, key: key ?? '–' }),
      ),
      ...shorten(changes, ({ address, from, to }) => `${address}: ${quote(from)} → ${quote(to)}`),
      ...notes,
      ...(blocks?.leftOutLines ?? []),
      ...(formulas?.lines ?? []),
      ...conflicts.map(({ address, project, sheet }) =>
        messages.conflict({ address, project: quote(project), sheet: quote(sheet) }),
      ),
    ];
    const open = plan.conflicts.filter((conflict) => !winner && !(keepsBoth && canKeepBoth(conflict)));
    if (open.length > 0)
      throw new ContentFailure(
        (open.every(canKeepBoth) ? messages.sharedKeys : messages.conflicts)({ count: open.length }),
        { file, address: open[0]?.address },
        { json, lines },
      );

    const onDisk = isDryRun || plan.project === before ? loaded.onDisk : await loaded.save(() => plan.project);
    const problems = listProblems(await checkProject(loaded, plan.project), onDisk, language);
    return {
      json: { ...json, problems: problems.json },
      lines: [
        ...lines,
        ...shorten(problems.lines, (line) => line),
        (isDryRun ? messages.wouldImport : messages.imported)({ count: changes.length }),
      ],
    };
  },
});
