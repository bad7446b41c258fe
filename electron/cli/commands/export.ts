import { exportProject } from '#core/pack/export-project.ts';
import { shortRelease } from '#core/pack/manifest.ts';
import { writePackFolder } from '../../host/pack-folder.ts';
import { ContentFailure, defineCommand } from '../command.ts';
import { requiredOption } from '../parameters.ts';
import { listProblems } from '../problems.ts';
import { projectArgument } from '../project.ts';
import { messages } from './messages.ts';

export default defineCommand({
  name: 'export',
  summary: messages.export,
  parameters: { loaded: projectArgument, out: requiredOption('--out <DIR>', messages.exportOut) },
  async run({ loaded, out }, { disk, language }) {
    const { pack, problems } = exportProject(loaded.resolver);
    const listing = listProblems(problems, loaded.onDisk, language);
    if (!pack) {
      const details = { json: { problems: listing.json }, lines: listing.lines };
      throw new ContentFailure(messages.exportRefused({ count: listing.errors }), listing.firstPlace, details);
    }
    const { written, removed } = await writePackFolder(disk, out, pack.files);
    const counts = { count: pack.files.length, written: written.length, removed: removed.length };
    return {
      json: { ...pack.manifest, written, removed, problems: listing.json },
      lines: [...listing.lines, messages.exported({ release: shortRelease(pack.manifest), folder: out, ...counts })],
    };
  },
});
