import { withRows } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { readSample } from '#core/testing/projects.ts';
import { KEY_COLUMN, withListedRows } from '#core/tools/grid/sheet.ts';
import { applyWrites } from '#core/tools/grid/writes.ts';
import { checkTranslations } from '#core/tools/translations/checks.ts';
import { linkTranslations } from '#core/tools/translations/grid-link.ts';
import { printLanguageFiles } from '#core/tools/translations/language-files.ts';
import { listSourceTexts } from '#core/tools/translations/source-texts.ts';
import { medianMs, report } from '../support/bench.ts';

const tour = readSample('world-tour');
const resolver = new Resolver(tour);
const texts = listSourceTexts(resolver);
const time = async (what: string, work: () => unknown) =>
  report(`World tour, ${texts.length} texts: ${what}`, await medianMs(work, { runs: 3, warmUps: 1 }), 'ms');

await time('check the translations again', () => [...checkTranslations(resolver)]);
await time('write the pack’s language files', () => printLanguageFiles(new Resolver(tour), undefined));

const rows = texts.map((_, at) => ({ key: String(at) }));
const link = linkTranslations('zh', ({ key }) => texts[Number(key)]);
const sheet = {
  resolver: withListedRows(new Resolver(withRows(tour, 'translations', [])), 'all-texts', rows),
  table: 'all-texts',
  columns: [{ ...KEY_COLUMN, name: 'zh', link }],
  order: rows.map((_, at) => at),
};
const writes = texts.map(({ text }, row) => ({ row, column: 0, value: text }));
await time('paste a whole language', () => applyWrites(sheet, writes, (project) => project));
