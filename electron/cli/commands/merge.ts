import { decodeText, decodeUnicode, detectEncoding } from '#core/tools/host/decode-text.ts';
import { mergeFiles } from '#core/tools/merge/merge-files.ts';
import { readChosenFile, replaceFile } from '../../host/files.ts';
import { defineCommand } from '../command.ts';
import { argument, optionalArgument } from '../parameters.ts';
import { messages } from './team-messages.ts';

export default defineCommand({
  name: 'merge',
  summary: messages.merge,
  parameters: {
    base: argument('BASE', messages.baseHelp),
    ours: argument('OURS', messages.oursHelp),
    theirs: argument('THEIRS', messages.theirsHelp),
    path: optionalArgument('PATH', messages.pathHelp),
  },
  async run({ base, ours, theirs, path }, { disk, language }) {
    const read = async (name: string) => {
      const bytes = await readChosenFile(disk, name);
      const encoding = await detectEncoding(bytes);
      return {
        name,
        text: decodeText(bytes, name, encoding),
        hasWindowsLines: decodeUnicode(bytes, encoding)?.includes('\r\n'),
      };
    };
    const versions = [await read(base), await read(ours), await read(theirs)] as const;
    const { text, conflicts } = mergeFiles(...versions, path);
    if (text !== undefined)
      await replaceFile(disk, ours, versions[1].hasWindowsLines ? text.replaceAll('\n', '\r\n') : text);

    const file = path ?? ours;
    const listed = conflicts.map(({ address, ours = null, theirs = null, message }) => ({
      address,
      ours,
      theirs,
      message: message[language],
    }));
    return {
      json: { conflicts: listed },
      lines: [
        ...listed.map(({ address, message }) => `${address}: ${message}`),
        listed.length > 0 ? messages.conflicts({ file, count: listed.length }) : messages.merged({ file }),
      ],
      failed: listed.length > 0,
    };
  },
});
