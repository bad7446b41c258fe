import { Failure } from '#core/base/text/failure.ts';
import { EXPORT_FORMATS, exportSheets } from '#core/tools/sheets/export-sheets.ts';
import { replaceFile } from '../../host/files.ts';
import { defineCommand } from '../command.ts';
import { option, requiredOption } from '../parameters.ts';
import { projectArgument } from '../project.ts';
import { messages } from './sheets-messages.ts';

export default defineCommand({
  name: 'sheets',
  summary: messages.sheets,
  parameters: {
    loaded: projectArgument,
    out: requiredOption('--out <FILE>', messages.out),
    table: option('--table <NAME>', messages.onlyTable),
  },
  async run({ loaded, out, table }, { disk, language }) {
    const format = EXPORT_FORMATS.find((extension) => out.toLowerCase().endsWith(`.${extension}`));
    if (!format) throw new Failure(messages.badExtension, { file: out });
    const { bytes, tables } = exportSheets(loaded.resolver, { format, table, language });
    await replaceFile(disk, out, bytes);
    return { json: { file: out, tables }, lines: [messages.exported({ count: tables.length, file: out })] };
  },
});
