import { createReadStream, createWriteStream, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { createRandom } from '#core/base/math/random.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { readCampaign } from '#core/game/progression/campaign.ts';
import { readSample } from '#core/testing/projects.ts';
import { RealPlayers } from '../pages/real-players.ts';
import { longestTaskMs, report, withApp, withWorkspace } from '../support/bench.ts';
import { timeNode } from '../support/command-bench.ts';
import { TODAY } from '../support/releases.ts';

const ROWS = 5_000_000;
const PLAYERS = 250_000;
const IDS = readCampaign(new Resolver(readSample('world-tour'))).slots.map(({ id }) => id);

/** Made-up rows, with the players interleaved as in a real log, so that no two rows together are of one player. */
function* makeRows(print: (row: Record<string, unknown>) => string, header = '') {
  const random = createRandom(1);
  const reached = new Int32Array(PLAYERS);
  let lines = header;
  for (let row = 1; row <= ROWS; row++) {
    const number = Math.floor(random() ** 2 * PLAYERS);
    lines += print({
      player: `${Math.imul(number, 0x9e3779b1).toString(16).slice(-7)}-5c1e-4b7a-9f30-${String(number).padStart(12, '0')}`,
      slot: IDS[Math.min(reached[number]++, IDS.length - 1)],
      time: new Date(Date.UTC(2025, 2, 3) + row * 1000).toISOString(),
      cohort: `week ${(number % 4) + 1}`,
    });
    if (row % 5000 > 0) continue;
    yield lines;
    lines = '';
  }
}

// The least that any reader must do: stream the file, unpack it, and split it into cells.
const PARSE_ALONE = `
import { createReadStream } from 'node:fs';
import { createRequire } from 'node:module';
import { createGunzip } from 'node:zlib';
const [root, file] = process.argv.slice(2);
const bytes = createReadStream(file);
const text = (file.endsWith('.gz') ? bytes.pipe(createGunzip()) : bytes).setEncoding('utf8');
if (file.includes('.csv')) createRequire(root + '/')('papaparse').parse(text, { delimiter: ',', chunk() {} });
else {
  let rest = '';
  for await (const piece of text) {
    const lines = (rest + piece).split('\\n');
    rest = lines.pop();
    for (const line of lines) JSON.parse(line);
  }
}`;

await withWorkspace(async (workspace) => {
  const project = workspace.addProject('world-tour');
  const [csv, packed, jsonLines, parser] = ['log.csv', 'log.csv.gz', 'log.jsonl', 'parse.mjs'].map((name) =>
    join(workspace.folder, name),
  );
  writeFileSync(parser, PARSE_ALONE);
  await pipeline(
    makeRows((row) => `${Object.values(row)}\n`, 'player,slot,time,cohort\n'),
    createWriteStream(csv),
  );
  await pipeline(createReadStream(csv), createGzip({ level: 1 }), createWriteStream(packed));
  await pipeline(
    makeRows((row) => `${JSON.stringify(row)}\n`),
    createWriteStream(jsonLines),
  );

  const observe = (file: string) =>
    timeNode(TODAY.cli, ['observe', project, file, '--name', 'bench', '--policy', 'casual']);
  const short = join(workspace.folder, 'short.csv');
  writeFileSync(short, `player,slot,time\nann,${IDS[0]},0\n`);
  const rest = observe(short);
  report('Starting, simulating and saving the World Tour, with one row', rest.seconds, 's');

  for (const [what, file] of Object.entries({ CSV: csv, 'gzipped CSV': packed, 'JSON Lines': jsonLines })) {
    const alone = timeNode(parser, [TODAY.root, file]);
    const whole = observe(file);
    report(`5 million rows of ${what}, parsed alone`, alone.seconds, 's');
    report('The whole of observe', whole.seconds, 's');
    report('Times as long', whole.seconds / alone.seconds, '×', { atMost: 2 });
    report('The same in processor time', whole.processorSeconds / alone.processorSeconds, '×');
    report(
      'The same, less the run with one row',
      (whole.processorSeconds - rest.processorSeconds) / alone.processorSeconds,
      '×',
    );
    report('Peak memory', whole.peakMegabytes, 'MB', { atMost: 500 });
  }

  await withApp('world-tour', async (page) => {
    page.setDefaultTimeout(300_000);
    const players = new RealPlayers(page);
    await players.chooseLog(csv);
    const startMs = performance.now();
    const blockedMs = await longestTaskMs(page, async () => {
      await players.dialog.getByRole('button', { name: 'Read the log' }).click();
      await players.dialog.getByRole('button', { name: 'Add to the project' }).waitFor();
    });
    report('The CSV in the window', (performance.now() - startMs) / 1000, 's');
    report('Longest block of the page meanwhile', blockedMs, 'ms', { atMost: 100 });
  });
});
