import { join } from 'node:path';
import { z } from 'zod';
import { createHost } from '../../host/host.ts';
import { readProjectFolder } from '../../host/project-folder.ts';
import { storeValue } from '../../host/stored-value.ts';
import { defineCommand } from '../command.ts';
import { flag, numberOption, optionalArgument } from '../parameters.ts';
import { openBrowser } from '../server/open-browser.ts';
import { startServer } from '../server/server.ts';
import { messages } from './messages.ts';

const MAX_PORT = 65_535;

export default defineCommand({
  name: 'serve',
  summary: messages.serve,
  parameters: {
    project: optionalArgument('PROJECT', messages.serveProject),
    port: numberOption('--port <N>', messages.servePort, { min: 0, max: MAX_PORT, whole: true }),
    open: flag('--no-open', messages.serveNoOpen),
  },
  async run({ project, port, open }, { disk, installation, print, note, untilStopped }) {
    const host = createHost(disk, installation);
    // Read here as well, so that a mistyped folder is refused in the terminal where it was typed.
    if (project) await host.requestProject((await readProjectFolder(disk, project)).folder);
    const startOn = (port: number) => startServer({ host, disk, distFolder: installation.distFolder, port });
    // A tab can reconnect only to its own port, so the last one is tried first.
    const lastPort = storeValue(disk, join(installation.dataFolder, 'last-port.json'), z.int().min(0).max(MAX_PORT), 0);
    const { url, close } = await (port === undefined
      ? startOn(await lastPort.read()).catch(() => startOn(0))
      : startOn(port));
    if (port === undefined) await lastPort.update(() => Number(new URL(url).port)).catch(() => {});
    const stopped = untilStopped();
    print({ json: { url }, lines: [messages.serving({ url })] });
    note(messages.pressToStop);
    if (open) openBrowser(url);
    await stopped;
    await close();
    await host.stop();
    return undefined;
  },
});
