import { join } from 'node:path';
import { Failure } from '#core/base/text/failure.ts';
import { listProjectFolders, PROJECT_FILE, SETTINGS_FILE } from '#core/engine/files/file-layout.ts';
import { decodeText } from '#core/tools/host/decode-text.ts';
import { readChosenFile, replaceFile } from '../../host/files.ts';
import { runGit } from '../../host/git.ts';
import { messages as hostMessages } from '../../host/messages.ts';
import { readProjectFolder } from '../../host/project-folder.ts';
import { defineCommand } from '../command.ts';
import { argument } from '../parameters.ts';
import { messages } from './team-messages.ts';

const ATTRIBUTES_FILE = '.gitattributes';
const listAttributes = () =>
  [PROJECT_FILE, SETTINGS_FILE, ...listProjectFolders().map((folder) => `${folder}/*.json`)].map(
    (pattern) => `/${pattern} merge=idlewright`,
  );

/** Git fills in its % placeholders and then hands the line to a POSIX shell, on Windows too. */
const quote = (path: string) => `'${path.replaceAll("'", "'\\''").replaceAll('%', '%%')}'`;

export default defineCommand({
  name: 'setup-git',
  summary: messages.setUp,
  parameters: { path: argument('PROJECT', messages.folderHelp) },
  async run({ path }, { disk, installation }) {
    const { folder } = await readProjectFolder(disk, path);
    const file = join(folder, ATTRIBUTES_FILE);
    const found = await disk.inspect(file);
    if (found?.kind === 'link') throw new Failure(hostMessages.link, { file });
    const existing = found ? decodeText(await readChosenFile(disk, file), file) : '';
    await runGit(folder, ['rev-parse', '--git-dir']);

    // Full paths, because a git client with a window seldom has the terminal's PATH.
    const program = [process.execPath, join(installation.distFolder, 'cli', 'index.js')].map(quote).join(' ');
    const driver = `${program} merge -- %O %A %B %P`;
    // With several common ancestors, git merges those first. `binary` keeps their conflicts from passing as values.
    const settings = { name: 'Idlewright, by row and cell', driver, recursive: 'binary' };
    for (const [name, value] of Object.entries(settings))
      await runGit(folder, ['config', '--local', '--replace-all', `merge.idlewright.${name}`, value]);

    const missing = listAttributes().filter((line) => !existing.split('\n').includes(line));
    const lines = [...(existing === '' ? [] : [existing.replace(/\n$/, '')]), ...missing];
    if (missing.length > 0) await replaceFile(disk, file, `${lines.join('\n')}\n`);
    return { json: { driver }, lines: [messages.isSetUp] };
  },
});
