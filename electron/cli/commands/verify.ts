import { Failure } from '#core/base/text/failure.ts';
import { MANIFEST_FILE, shortRelease } from '#core/tools/pack/manifest.ts';
import { verifyPack } from '#core/tools/pack/verify-pack.ts';
import { ContentFailure, defineCommand } from '../command.ts';
import { requirePackAt } from '../export-pack.ts';
import { argument } from '../parameters.ts';
import { messages } from './messages.ts';

export default defineCommand({
  name: 'verify',
  summary: messages.verify,
  parameters: { path: argument('PACK', messages.verifyPack) },
  async run({ path }, { disk, language }) {
    const { manifest, failures, converted, isUtf8 } = verifyPack(await requirePackAt(disk, path));
    failures.push(...converted);
    if (!isUtf8) failures.push(new Failure(messages.manifestNotUtf8, { file: MANIFEST_FILE }));
    const problems = failures.map(({ text, place }) => ({ file: place.file, message: text[language] }));
    if (failures[0]) {
      const lines = problems.slice(1).map(({ file, message }) => `${file}: ${message}`);
      throw new ContentFailure(failures[0].text, failures[0].place, { json: { problems }, lines });
    }
    const summary = messages.verified({ release: shortRelease(manifest), count: manifest.files.length });
    return { json: { ...manifest, problems }, lines: [summary] };
  },
});
