// Node's Windows build under Wine. It has Windows' paths and libuv's Windows code, but it is not Windows.
import { type ChildProcess, execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type CliResult, ROOT, Workspace } from './workspace.ts';

const WINDOWS_NODE = join(ROOT, '.tools', 'windows-node', 'node.exe');
/** Wine's server stays up between commands, and ends by itself after this long if the tests are killed. */
const SERVER_IDLE_SECONDS = 60;
const POLL_MS = 100;

/** Without UTF-8, Wine cannot name a Chinese file. The override keeps it from offering to download Mono and Gecko. */
const describeWine = (prefix: string) => ({
  WINEPREFIX: prefix,
  WINEDEBUG: '-all',
  WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
  LC_ALL: 'C.UTF-8',
});

export const toWindowsPath = (path: string) => `Z:${path.replaceAll('/', '\\')}`;

/** Makes a Windows 10 of its own in a temporary folder. `stop` ends all that runs in it, and removes it. */
export function startWine(): { prefix: string; stop(): void } {
  if (!existsSync(WINDOWS_NODE)) throw new Error('Node for Windows is not installed. `.ci/install` fetches it.');
  const prefix = mkdtempSync(join(tmpdir(), 'idlewright-wine-'));
  const options = { env: { ...process.env, ...describeWine(prefix) }, stdio: 'ignore' } as const;
  const stop = () => {
    for (const flag of ['--kill', '--wait']) spawnSync('wineserver', [flag], options);
    rmSync(prefix, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    execFileSync('wineserver', [`-p${SERVER_IDLE_SECONDS}`], options);
    execFileSync('wine', ['winecfg', '-v', 'win10'], options);
  } catch (error) {
    stop();
    throw error;
  }
  return { prefix, stop };
}

/** A workspace with a space and Chinese in its path, whose command line runs under Wine. */
export class WineWorkspace extends Workspace {
  readonly #winePrefix: string;

  constructor(winePrefix: string) {
    super();
    this.#winePrefix = winePrefix;
  }

  protected override get prefix(): string {
    return 'idlewright 关卡 设计-';
  }

  /** Node under Wine cannot use a Linux pipe, so its standard streams are files. Full paths become Windows' own. */
  #startNode(words: string[]) {
    const logs = mkdtempSync(join(this.#winePrefix, 'streams-'));
    const streams = ['stdin', 'stdout', 'stderr'].map((name) => openSync(join(logs, name), 'w+'));
    const env = {
      ...this.env,
      ...describeWine(this.#winePrefix),
      IDLEWRIGHT_DATA: toWindowsPath(this.dataFolder),
      IDLEWRIGHT_PROJECTS: toWindowsPath(this.projectsFolder),
    };
    const translated = words.map((word) => (isAbsolute(word) ? toWindowsPath(word) : word));
    const child = spawn('wine', [WINDOWS_NODE, ...translated], { cwd: this.folder, env, stdio: streams });
    for (const stream of streams) closeSync(stream);
    const exited = once(child, 'close');
    const kill = async () => {
      child.kill('SIGKILL');
      await exited;
    };
    this.stops.push(kill);
    return { child, exited, kill, read: (name: string) => readFileSync(join(logs, name), 'utf8') };
  }

  async runNode(...words: string[]): Promise<CliResult> {
    const { exited, read } = this.#startNode(words);
    const [code] = await exited;
    const stdout = read('stdout');
    const json = words.includes('--json') && stdout ? JSON.parse(stdout) : undefined;
    return { code: code ?? -1, stdout, stderr: read('stderr'), json };
  }

  override runCli(...words: string[]): Promise<CliResult> {
    return this.runNode(this.cli, ...words);
  }

  override startCli(...words: string[]): ChildProcess {
    return this.#startNode([this.cli, ...words]).child;
  }

  override async serve(project?: string): Promise<{ url: string; kill(): Promise<void> }> {
    const words = [this.cli, 'serve', ...(project ? [project] : []), '--no-open', '--json'];
    const { child, kill, read } = this.#startNode(words);
    while (child.exitCode === null && child.signalCode === null && !read('stdout').includes('\n')) await sleep(POLL_MS);
    const { url } = JSON.parse(read('stdout') || '{}');
    if (!url) throw new Error(`idlewright serve did not start: ${read('stdout')}${read('stderr')}`);
    return { url, kill };
  }
}
