import { join } from 'node:path';
import { Failure } from '#core/base/text/failure.ts';
import type { TextFile } from '#core/tools/host/contract.ts';
import type { Disk } from './disk.ts';
import { messages } from './messages.ts';
import { isProjectFolder, readProjectFolder } from './project-folder.ts';

export async function listSamples(disk: Disk, samplesFolder: string): Promise<string[]> {
  const samples: string[] = [];
  for (const { name } of await disk.list(samplesFolder).catch(() => [])) {
    if (await isProjectFolder(disk, join(samplesFolder, name))) samples.push(name);
  }
  return samples;
}

export async function readSample(disk: Disk, samplesFolder: string, name: string): Promise<TextFile[]> {
  const samples = await listSamples(disk, samplesFolder);
  if (!samples.includes(name)) throw new Failure(messages.noSample({ name, samples: samples.join(', ') }));
  const { files, unreadable } = await readProjectFolder(disk, join(samplesFolder, name));
  if (unreadable[0]) throw new Failure(unreadable[0].failure.text, unreadable[0].failure.place);
  return files;
}
