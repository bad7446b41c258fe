import { Failure } from '#core/base/text/failure.ts';
import { EXPORT_FORMATS, exportSheets } from '#core/tools/sheets/export-sheets.ts';
import { describeLiveReport } from '#core/tools/sheets/live-formulas.ts';
import { replaceFile } from '../../host/files.ts';
import { defineCommand } from '../command.ts';
import { flag, option, requiredOption } from '../parameters.ts';
import { projectArgument } from '../project.ts';
import { messages } from '../sheets-messages.ts';

export default defineCommand({
  name: 'sheets',
  summary: messages.sheets,
  parameters: {
    loaded: projectArgument,
    out: requiredOption('--out <FILE>', messages.out),
    table: option('--table <NAME>', messages.onlyTable),
    hasFormulas: flag('--formulas', messages.liveFormulas),
  },
  async run({ loaded, out, table, hasFormulas }, { disk, language }) {
    const format = EXPORT_FORMATS.find((extension) => out.toLowerCase().endsWith(`.${extension}`));
    if (!format) throw new Failure(messages.badExtension, { file: out });
    const { bytes, tables, formulas } = exportSheets(loaded.resolver, { format, table, language, hasFormulas });
    await replaceFile(disk, out, bytes);
    const lines = [messages.exported({ count: tables.length, file: out })];
    if (!formulas) return { json: { file: out, tables }, lines };
    const frozen = formulas.frozen.flatMap(({ reason, addresses }) =>
      addresses.map((address) => ({ address, reason: reason[language] })),
    );
    return {
      json: { file: out, tables, formulas: { kept: formulas.live, frozen } },
      lines: [...lines, ...describeLiveReport(formulas)],
    };
  },
});
