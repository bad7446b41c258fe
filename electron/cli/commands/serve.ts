import { createHost } from '../../host/host.ts';
import { readProjectFolder } from '../../host/project-folder.ts';
import { defineCommand } from '../command.ts';
import { flag, numberOption, optionalArgument } from '../parameters.ts';
import { openBrowser } from '../server/open-browser.ts';
import { startServer } from '../server/server.ts';
import { messages } from './messages.ts';

export default defineCommand({
  name: 'serve',
  summary: messages.serve,
  parameters: {
    project: optionalArgument('PROJECT', messages.serveProject),
    port: numberOption('--port <N>', messages.servePort, { min: 0, max: 65_535, whole: true }),
    open: flag('--no-open', messages.serveNoOpen),
  },
  async run({ project, port = 0, open }, { disk, installation, print, note, untilStopped }) {
    const host = createHost(disk, installation);
    // Read here as well, so that a mistyped folder is refused in the terminal where it was typed.
    if (project) await host.requestProject((await readProjectFolder(disk, project)).folder);
    const { url, close } = await startServer({ host, disk, distFolder: installation.distFolder, port });
    const stopped = untilStopped();
    print({ json: { url }, lines: [messages.serving({ url })] });
    note(messages.pressToStop);
    if (open) openBrowser(url);
    await stopped;
    await close();
    return undefined;
  },
});
