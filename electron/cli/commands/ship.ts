import { Failure } from '#core/base/text/failure.ts';
import { shortRelease } from '#core/tools/pack/manifest.ts';
import { listSources, listStrandedBy } from '#core/tools/release/plan-release.ts';
import { printShippedRecord } from '#core/tools/release/shipped-record.ts';
import { writeShippedFile } from '../../host/shipped-file.ts';
import { ContentFailure, defineCommand } from '../command.ts';
import { messages } from '../export-messages.ts';
import { nameReleases, openPackAt, readPathSetting, readRecord } from '../export-pack.ts';
import { flag, optionalArgument } from '../parameters.ts';
import { projectArgument } from '../project.ts';

export default defineCommand({
  name: 'ship',
  summary: messages.ship,
  parameters: {
    loaded: projectArgument,
    given: optionalArgument('PACK', messages.shippedPack),
    accept: flag('--accept', messages.acceptStranding),
  },
  async run({ loaded, given, accept }, { disk }) {
    const path = given ?? (await readPathSetting(disk, loaded, 'exportFolder', 'PACK'));
    if (path === undefined) throw new Failure(messages.needsPack);
    const pack = await openPackAt(disk, path);
    const last = await readRecord(disk, loaded).catch((error) => {
      if (!(error instanceof Failure)) throw error;
      if (!accept) throw new Failure(messages.replaceRecord({ reason: error.text }), error.place);
      return undefined;
    });
    const stranded = listStrandedBy(pack, last);
    const json = { release: pack.release, earlierReleases: listSources(pack), strandedReleases: stranded };
    const releases = nameReleases(stranded);
    if (stranded.length > 0 && !accept) throw new ContentFailure(messages.wouldStrand({ releases }), {}, { json });

    await writeShippedFile(disk, loaded.onDisk.folder, printShippedRecord(pack, last));
    const warnings = stranded.length > 0 ? [messages.stranded({ releases })] : [];
    return { json, lines: [...warnings, messages.shipped({ release: shortRelease(pack) })] };
  },
});
