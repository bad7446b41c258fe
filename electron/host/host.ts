import { join } from 'node:path';
import { z } from 'zod';
import { Failure } from '#core/base/text/failure.ts';
import {
  type AppInfo,
  type CallInput,
  type CallName,
  type CallOutput,
  HOST_CALLS,
  type HostEvent,
  type HostReply,
} from '#core/tools/host/contract.ts';
import { isPortableName } from '#core/tools/host/file-names.ts';
import { findInsideProject, listAssets, readImage } from './assets.ts';
import { createBackups } from './backups.ts';
import { createBaselines } from './baselines.ts';
import type { Disk } from './disk.ts';
import { createDrafts } from './drafts.ts';
import { onFile, toFailure } from './failures.ts';
import { replaceFile } from './files.ts';
import { describeFolder, listFolders } from './folder-listing.ts';
import { listRevisions, readRevision, readShippedRevision } from './git.ts';
import { createGrants } from './grants.ts';
import type { Installation } from './installation.ts';
import { findMergeProgram, mendMerging, setUpMerging } from './merge-driver.ts';
import { messages } from './messages.ts';
import { readPackFolder, writePackFolder } from './pack-folder.ts';
import { poFiles } from './po-files.ts';
import {
  createProjectFolder,
  findProjectFolder,
  isVacant,
  readProjectFolder,
  saveProjectFolder,
} from './project-folder.ts';
import { listSamples, readSample } from './samples.ts';
import { readShippedFile, writeShippedFile } from './shipped-file.ts';
import { storeValue } from './stored-value.ts';
import { createProjectWatcher } from './watcher.ts';

const MAX_RECENT_PROJECTS = 12;

/** What only Electron can do. Without it, the host is serving a browser. */
export interface Desktop {
  chooseFolder(request: CallInput<'chooseFolder'>): Promise<string | null>;
  chooseFileToSave(name: string): Promise<string | null>;
  setWindowState(state: CallInput<'setWindowState'>): void;
  setMenus(request: CallInput<'setMenus'>): void;
  closeWindow(): void;
}

export interface Host {
  /** Never rejects: a bad request and a failure both come back as values. `window` tells tabs apart. */
  call(name: unknown, input: unknown, window?: string): Promise<HostReply>;
  /** Opens a project that the designer named outside the window: at start-up, or else by asking the window to. */
  requestProject(path: string): Promise<void>;
  /** Returns the function that stops listening, which also ends the window's watches. */
  listen(listener: (event: HostEvent) => void, window?: string): () => void;
  /** Releases the watches, which would keep the process alive. */
  stop(): Promise<void>;
}

type Handlers = {
  [Name in CallName]: (input: CallInput<Name>, window: string) => CallOutput<Name> | Promise<CallOutput<Name>>;
};

function childOf(parent: string, name: string): string {
  if (!isPortableName(name)) throw new Failure(messages.badName({ name }));
  return join(parent, name);
}

export function createHost(disk: Disk, installation: Installation, desktop?: Desktop): Host {
  const { version, dataFolder, samplesFolder, projectsFolder } = installation;
  const shell: AppInfo['shell'] = desktop ? 'electron' : 'browser';
  const mergeProgram = findMergeProgram(shell, installation);
  const grants = createGrants(disk, installation);
  const preferences = storeValue(disk, join(dataFolder, 'preferences.json'), HOST_CALLS.getPreferences.output, {});
  const recent = storeValue(disk, join(dataFolder, 'recent-projects.json'), z.array(z.string()), []);
  /** Each with its window. */
  const listeners = new Map<(event: HostEvent) => void, string>();
  const emit = (event: HostEvent) => {
    for (const listener of listeners.keys()) listener(event);
  };
  const drafts = createDrafts(disk, dataFolder);
  const backups = createBackups(disk, dataFolder);
  const baselines = createBaselines(disk, dataFolder);
  const watcher = createProjectWatcher(disk, (folder) => emit({ name: 'projectChanged', data: { folder } }));
  let startupProject: string | null = null;
  let hasWindowStarted = false;

  const refuse = (detail: string): never => {
    throw new Failure(messages.badCall({ detail }));
  };
  // Under Electron only the native dialog may grant a folder, so the page cannot grant itself one.
  const requireBrowser = () => desktop && refuse('browser only');
  const requireDesktop = () => desktop ?? refuse('Electron only');

  const checkProject = async (path: string) => findProjectFolder(disk, await grants.check(path));

  async function checkAssets({ folder, root, isChosen }: CallInput<'listAssets'>) {
    return isChosen ? grants.check(root) : findInsideProject(disk, await grants.check(folder), root);
  }

  async function openProject(path: string, window: string) {
    const folder = await checkProject(path);
    const contents = await watcher.open(window, folder, () => readProjectFolder(disk, folder));
    await grants.grant(contents.folder);
    await recent
      .update((folders) => [...new Set([contents.folder, ...folders])].slice(0, MAX_RECENT_PROJECTS))
      .catch(() => {});
    return contents;
  }

  const handlers: Handlers = {
    async getAppInfo() {
      hasWindowStarted = true;
      const samples = await listSamples(disk, samplesFolder);
      return { version, shell, platform: process.platform, samples, projectsFolder, startupProject };
    },
    getPreferences: () => preferences.read(),
    setPreference: ({ key, value }) =>
      preferences.update(({ [key]: _, ...others }) => (value === null ? others : { ...others, [key]: value })),

    listRecentProjects: async () => Promise.all((await recent.read()).map((folder) => describeFolder(disk, folder))),
    forgetRecentProject: ({ folder }) => recent.update((folders) => folders.filter((other) => other !== folder)),

    async chooseFolder(request) {
      const folder = await requireDesktop().chooseFolder(request);
      return folder && grants.grant(folder);
    },
    async listFolders({ folder = projectsFolder }) {
      requireBrowser();
      if (folder === projectsFolder) await disk.makeFolder(folder).catch(() => {});
      return listFolders(disk, projectsFolder, folder);
    },
    async grantFolder({ folder, create }) {
      requireBrowser();
      if (create === undefined) return grants.grant(folder);
      const child = childOf(folder, create);
      await onFile(child, () => disk.makeFolder(child));
      return grants.grant(child);
    },

    async createProject({ parent, name, from, numberIfTaken }, window) {
      const first = childOf(await grants.check(parent), name);
      const files = 'files' in from ? from.files : await readSample(disk, samplesFolder, from.sample);
      let folder = first;
      for (let copy = 2; numberIfTaken && !(await isVacant(disk, folder)); copy++) folder = `${first} ${copy}`;
      return openProject(await createProjectFolder(disk, await grants.check(folder), files), window);
    },
    openProject: ({ folder }, window) => openProject(folder, window),
    closeProject: ({ folder }, window) => watcher.close(window, folder),
    async saveProject({ folder, changes }) {
      const real = await grants.check(folder);
      // A backup that cannot be made must not stand in the way of saving.
      if (changes.length > 0) await backups.make(real).catch(() => {});
      return saveProjectFolder(disk, real, changes);
    },
    readProject: async ({ folder }) => readProjectFolder(disk, await grants.check(folder)),

    listRevisions: async ({ folder }) => listRevisions(await grants.check(folder)),
    readRevision: async ({ folder, revision }) => readRevision(await grants.check(folder), revision),
    readShippedRevision: async ({ folder }) => readShippedRevision(await grants.check(folder)),
    async setUpMerging({ folder }) {
      await setUpMerging(disk, await checkProject(folder), mergeProgram);
    },
    mendMerging: async ({ folder }) => mendMerging(disk, await checkProject(folder), mergeProgram),

    keepDraft: async ({ folder, id, files }) => drafts.keep(await grants.check(folder), id, files),
    listDrafts: async ({ folder }) => drafts.list(await grants.check(folder)),
    listBackups: async ({ folder }) => backups.list(await grants.check(folder)),
    readBackup: async ({ folder, id }) => backups.read(await grants.check(folder), id),

    keepBaseline: async ({ folder, files }) => baselines.keep(await grants.check(folder), files),
    readBaseline: async ({ folder }) => baselines.read(await grants.check(folder)),

    async readPack({ folder }) {
      const real = await grants.check(folder);
      return (await disk.inspect(real)) ? readPackFolder(disk, real) : null;
    },
    writePack: async ({ folder, files }) => writePackFolder(disk, await grants.check(folder), files),
    readShipped: async ({ folder }) => readShippedFile(disk, await checkProject(folder)),
    writeShipped: async ({ folder, text }) => writeShippedFile(disk, await checkProject(folder), text),

    listAssets: (request) => listAssets(disk, () => checkAssets(request)) as Promise<CallOutput<'listAssets'>>,
    readImage: async (request) => readImage(disk, await checkAssets(request), request.path),
    readPo: ({ text, file }) => poFiles.read(text, file),
    writePo: poFiles.write,

    async saveFile({ name, bytes }) {
      const path = await requireDesktop().chooseFileToSave(name);
      if (path) await replaceFile(disk, path, bytes);
      return path;
    },

    setWindowState: (state) => desktop?.setWindowState(state),
    setMenus: (request) => desktop?.setMenus(request),
    closeWindow: () => desktop?.closeWindow(),
  };

  function handle<Name extends CallName>(name: Name, input: unknown, window: string) {
    const { data, error } = HOST_CALLS[name].input.safeParse(input);
    if (error) refuse(z.prettifyError(error));
    return handlers[name](data as CallInput<Name>, window);
  }

  return {
    async call(name, input, window = '') {
      try {
        if (typeof name !== 'string' || !Object.hasOwn(HOST_CALLS, name)) refuse(String(name));
        return { value: await handle(name as CallName, input, window) };
      } catch (error) {
        const { text, place } = toFailure(error);
        return { failure: { text, place } };
      }
    },
    async requestProject(path) {
      const folder = await grants.grant(await findProjectFolder(disk, path));
      startupProject = folder;
      if (hasWindowStarted) emit({ name: 'openRequested', data: { folder } });
    },
    listen(listener, window = '') {
      const update = () => void watcher.setPresent(window, [...listeners.values()].includes(window)).catch(() => {});
      listeners.set(listener, window);
      update();
      return () => {
        listeners.delete(listener);
        update();
      };
    },
    stop: watcher.closeAll,
  };
}
