import { PATCH_FOLDER } from '#core/runtime/variants.ts';
import { exportProject } from '#core/tools/export/export-project.ts';
import { listEntries } from '#core/tools/pack/manifest.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';

/** One variant's patch, as export would write it. A project with errors has none. */
export const patchJob = defineJob({
  name: 'variant-patch',
  run(resolver, variant: string) {
    const { pack } = exportProject(resolver);
    const file = pack?.files[listEntries(pack.manifest).findIndex(({ name }) => name === PATCH_FOLDER + variant)];
    return pack && file && { text: file.text, release: pack.manifest.release };
  },
});
