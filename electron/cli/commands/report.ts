import { Failure } from '#core/base/text/failure.ts';
import { type Earlier, readEarlierRelease, readEarlierRevision } from '#core/game/report/earlier.ts';
import { buildReport } from '#core/game/report/report.ts';
import type { Words } from '#core/tools/document/blocks.ts';
import { printHtml } from '#core/tools/document/html.ts';
import type { Disk } from '../../host/disk.ts';
import { replaceFile } from '../../host/files.ts';
import { readRevision, readShippedRevision } from '../../host/git.ts';
import { defineCommand } from '../command.ts';
import { readRecord } from '../export-pack.ts';
import { choiceOption, option, requiredOption } from '../parameters.ts';
import { type LoadedProject, projectArgument } from '../project.ts';
import { messages } from './report-messages.ts';

const languageOption = choiceOption('--language', messages.language, { en: 'en', zh: 'zh' });

async function readEarlier(disk: Disk, loaded: LoadedProject, revision?: string): Promise<Earlier | undefined> {
  const { folder } = loaded.onDisk;
  if (revision !== undefined) return readEarlierRevision(revision, await readRevision(folder, revision));
  const shipped = await readRecord(disk, loaded);
  return shipped && readEarlierRelease(shipped, await readShippedRevision(folder));
}

export default defineCommand({
  name: 'report',
  summary: messages.summary,
  parameters: {
    loaded: projectArgument,
    out: requiredOption('--out <FILE>', messages.out),
    revision: option('--revision <REVISION>', messages.revision),
    chosen: languageOption,
  },
  async run({ loaded, out, revision, chosen }, context) {
    if (!/\.html?$/i.test(out)) throw new Failure(messages.badExtension, { file: out });
    const language = chosen ?? context.language;
    const report = buildReport(loaded.resolver, {
      language,
      earlier: await readEarlier(context.disk, loaded, revision),
    });
    await replaceFile(context.disk, out, printHtml(report, language));
    const say = (words: Words = '') => (typeof words === 'string' ? words : words[context.language]);
    const answers = report.answers.map(({ question, answer, detail }) => ({
      question: say(question),
      answer: say(answer),
      detail: say(detail),
    }));
    const count = report.errors.length;
    return {
      json: { file: out, language, answers, errors: count },
      lines: [
        ...answers.map(({ question, answer }) => `${question} ${answer}`),
        ...(count > 0 ? [messages.hasErrors({ count })] : []),
        messages.written({ file: out }),
      ],
    };
  },
});
