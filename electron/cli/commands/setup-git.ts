import { findMergeProgram, setUpMerging } from '../../host/merge-driver.ts';
import { readProjectFolder } from '../../host/project-folder.ts';
import { defineCommand } from '../command.ts';
import { argument } from '../parameters.ts';
import { messages } from './team-messages.ts';

export default defineCommand({
  name: 'setup-git',
  summary: messages.setUp,
  parameters: { path: argument('PROJECT', messages.folderHelp) },
  async run({ path }, { disk, installation }) {
    const { folder } = await readProjectFolder(disk, path);
    const driver = await setUpMerging(disk, folder, findMergeProgram('browser', installation));
    return { json: { driver }, lines: [messages.isSetUp] };
  },
});
