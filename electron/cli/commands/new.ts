import { basename, resolve } from 'node:path';
import { createProject } from '#core/engine/edits/systems.ts';
import { toTextFiles } from '#core/tools/host/disk-project.ts';
import { createProjectFolder } from '../../host/project-folder.ts';
import { readSample } from '../../host/samples.ts';
import { defineCommand } from '../command.ts';
import { argument, option } from '../parameters.ts';
import { messages } from './messages.ts';

export default defineCommand({
  name: 'new',
  summary: messages.new,
  parameters: {
    path: argument('DIR', messages.newFolder),
    sample: option('--from <SAMPLE>', messages.newFrom),
  },
  async run({ path, sample }, { disk, installation }) {
    const files = sample
      ? await readSample(disk, installation.samplesFolder, sample.replace(/^content[\\/]|[\\/]$/g, ''))
      : toTextFiles(createProject(basename(resolve(path))));
    const folder = await createProjectFolder(disk, path, files);
    return { json: { folder }, lines: [messages.created({ folder })] };
  },
});
