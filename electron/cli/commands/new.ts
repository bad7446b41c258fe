import { basename, resolve } from 'node:path';
import { Failure } from '#core/base/text/failure.ts';
import { createProject } from '#core/engine/edits/systems.ts';
import { STARTERS, type Starter, startGame } from '#core/game/starters/starters.ts';
import { toTextFiles } from '#core/tools/host/disk-project.ts';
import { createProjectFolder } from '../../host/project-folder.ts';
import { readSample } from '../../host/samples.ts';
import { defineCommand } from '../command.ts';
import { argument, choiceOption, option } from '../parameters.ts';
import { messages } from './messages.ts';

export default defineCommand({
  name: 'new',
  summary: messages.new,
  parameters: {
    path: argument('DIR', messages.newFolder),
    sample: option('--from <SAMPLE>', messages.newFrom),
    kind: choiceOption<Starter>('--kind', messages.newKind, STARTERS),
  },
  async run({ path, sample, kind }, { disk, installation, language }) {
    if (sample && kind) throw new Failure(messages.kindOrSample);
    const name = basename(resolve(path));
    const files = sample
      ? await readSample(disk, installation.samplesFolder, sample.replace(/^content[\\/]|[\\/]$/g, ''))
      : toTextFiles(kind ? startGame(name, kind, language) : createProject(name));
    const folder = await createProjectFolder(disk, path, files);
    return { json: { folder }, lines: [messages.created({ folder })] };
  },
});
