import { z } from 'zod';

// Compiling validators needs `eval`, which the window's content security policy forbids.
z.config({ jitless: true });

const nothing = z.void();
const absolutePath = z.string().min(1).max(4096);
const label = z.string().max(500);
const text = z.object({ en: z.string(), zh: z.string() });

const failure = z.object({
  text,
  place: z.object({
    file: z.string().optional(),
    line: z.number().optional(),
    column: z.number().optional(),
    address: z.string().optional(),
  }),
});

/** A file inside a project or a pack. Its path is relative, with forward slashes. */
const textFile = z.object({ path: z.string().min(1).max(500), text: z.string() });

/** Stands for the bytes that a file held when it was read or last saved. */
const stamp = z.string().max(100);

const folderContents = z.object({
  folder: absolutePath,
  files: z.array(textFile.extend({ stamp })),
  /** Files that are there but could not be read as text. The rest stays usable. */
  unreadable: z.array(z.object({ path: z.string(), failure })),
});

/** A `text` of null removes the file. A `stamp` of null says that there was no such file. */
const fileChange = z.object({ path: textFile.shape.path, text: z.string().nullable(), stamp: stamp.nullable() });

/** A file with unsaved edits: its text on disk when they were made, and with them. Null is no file. */
const draftFile = z.object({ path: textFile.shape.path, base: z.string().nullable(), text: z.string().nullable() });

/** Names a draft or a backup. */
const keptId = z.string().regex(/^[0-9a-z-]{1,60}$/);

const folderEntry = z.object({ name: z.string(), folder: absolutePath, isProject: z.boolean() });

const menuItem = z.union([
  z.literal('separator'),
  z.object({
    id: label,
    label,
    /** As the command table writes it: `Mod+Shift+S`. */
    shortcut: label.optional(),
    enabled: z.boolean(),
    checked: z.boolean().optional(),
  }),
]);

/** `id` is the same in every language: `file`, `edit`, `view`, `help`. */
const menu = z.object({ id: label, label, items: z.array(menuItem).max(200) });

/** A project's assets folder. Unless the designer chose it, it must be inside the project, links and all. */
const assetsFolder = z.object({ folder: absolutePath, root: absolutePath, isChosen: z.boolean() });

const translatedText = z.object({ address: z.string(), source: z.string(), text: z.string() });

function call<Input extends z.ZodType, Output extends z.ZodType>(input: Input, output: Output) {
  return { input, output };
}

/**
 * All that the window may ask of the machine. A folder is within reach only if the designer chose it or one above
 * it, now or in an earlier run, or if it is under `projectsFolder`.
 */
export const HOST_CALLS = {
  getAppInfo: call(
    nothing,
    z.object({
      version: z.string(),
      shell: z.enum(['electron', 'browser']),
      platform: z.string(),
      /** The folder names of the sample projects. */
      samples: z.array(z.string()),
      /** Where new projects go unless the designer picks another place. */
      projectsFolder: absolutePath,
      /** The project that the app was started with. */
      startupProject: absolutePath.nullable(),
    }),
  ),

  getPreferences: call(nothing, z.record(z.string(), z.json())),
  /** A value of null forgets the preference. */
  setPreference: call(z.object({ key: z.string().min(1).max(5000), value: z.json() }), nothing),

  listRecentProjects: call(nothing, z.array(folderEntry)),
  forgetRecentProject: call(z.object({ folder: absolutePath }), nothing),

  /** Electron only: the native dialog. Null if it was cancelled. */
  chooseFolder: call(z.object({ title: label, startIn: absolutePath.optional() }), absolutePath.nullable()),
  /** Browser only: the folders in a folder, or in the nearest one above it that exists. */
  listFolders: call(
    z.object({ folder: absolutePath.optional() }),
    z.object({
      here: folderEntry,
      /** From the root down to the parent. */
      ancestors: z.array(folderEntry),
      children: z.array(folderEntry),
      places: z.array(z.object({ place: z.enum(['projects', 'home', 'working']), folder: absolutePath })),
    }),
  ),
  /** Browser only: the designer chose this folder, or a new one called `create` in it. Gives its full path. */
  grantFolder: call(z.object({ folder: absolutePath, create: label.optional() }), absolutePath),

  /** Makes the folder `name` in `parent` from a sample or from files, and opens it. */
  createProject: call(
    z.object({
      parent: absolutePath,
      name: label,
      from: z.union([z.object({ sample: label }), z.object({ files: z.array(textFile) })]),
      /** If the name is taken, add a number to it instead of failing. */
      numberIfTaken: z.boolean().optional(),
    }),
    folderContents,
  ),
  /** Finishes an interrupted save, reads the project and puts it first among the recent ones. */
  openProject: call(z.object({ folder: absolutePath }), folderContents),
  /** Ends `projectChanged` for the folder that opening gave, unless another tab has it open. */
  closeProject: call(z.object({ folder: absolutePath }), nothing),
  /** All or nothing. If any of the files has changed on disk, nothing is written and `conflicts` names them. */
  saveProject: call(
    z.object({ folder: absolutePath, changes: z.array(fileChange) }),
    z.object({ conflicts: z.array(z.string()), stamps: z.array(z.object({ path: z.string(), stamp })) }),
  ),
  /** Reads a project to compare with, or the open one again. */
  readProject: call(z.object({ folder: absolutePath }), folderContents),

  /** The branches and tags of a project's git repository, then its last commits, which alone have a `subject`. */
  listRevisions: call(
    z.object({ folder: absolutePath }),
    z.array(z.object({ revision: z.string(), subject: z.string() })),
  ),
  /** The project's files in a git revision. Nothing that the repository names is run. */
  readRevision: call(z.object({ folder: absolutePath, revision: label }), z.array(textFile)),
  /** The same, in the last commit that changed the record of what shipped. None if there is no such commit. */
  readShippedRevision: call(z.object({ folder: absolutePath }), z.array(textFile)),
  /** Makes this app git's merge driver for the project. */
  setUpMerging: call(z.object({ folder: absolutePath }), nothing),
  /** Renews a merge driver that is out of date. It is `missing` if the project asks for one that the clone lacks. */
  mendMerging: call(z.object({ folder: absolutePath }), z.enum(['fine', 'mended', 'missing'])),

  /** Keeps one window's unsaved edits outside the project, in case of a crash. With no files, forgets them. */
  keepDraft: call(z.object({ folder: absolutePath, id: keptId, files: z.array(draftFile) }), nothing),
  /** Oldest first. */
  listDrafts: call(
    z.object({ folder: absolutePath }),
    z.array(z.object({ id: keptId, timeMs: z.number(), files: z.array(draftFile) })),
  ),
  /** The project as it was before each of its last saves, newest first. */
  listBackups: call(z.object({ folder: absolutePath }), z.array(z.object({ id: keptId, timeMs: z.number() }))),
  readBackup: call(z.object({ folder: absolutePath, id: keptId }), z.array(textFile)),

  /** Keeps the pinned baseline outside the project, as a project's files. Null forgets it. */
  keepBaseline: call(z.object({ folder: absolutePath, files: z.array(textFile).nullable() }), nothing),
  readBaseline: call(z.object({ folder: absolutePath }), z.array(textFile).nullable()),

  /** `manifest.json` and those of the files it lists that are there. Null if the folder holds no pack. */
  readPack: call(z.object({ folder: absolutePath }), folderContents.nullable()),
  writePack: call(
    z.object({ folder: absolutePath, files: z.array(textFile) }),
    z.object({ written: z.array(z.string()), removed: z.array(z.string()) }),
  ),
  /** The text of a project's record of what shipped. Null is no record. */
  readShipped: call(z.object({ folder: absolutePath }), z.string().nullable()),
  writeShipped: call(z.object({ folder: absolutePath, text: z.string().nullable() }), nothing),

  listAssets: call(assetsFolder, z.union([z.object({ files: z.array(z.string()) }), z.object({ failure: text })])),
  /** Null unless the file is an image of one of these kinds. */
  readImage: call(
    assetsFolder.extend({ path: z.string().max(4096) }),
    z.object({ type: z.enum(['image/png', 'image/jpeg', 'image/gif', 'image/webp']), base64: z.string() }).nullable(),
  ),

  /** These two touch no file. The library for translators' PO files needs Node. */
  readPo: call(
    z.object({ text: z.string(), file: label }),
    z.object({
      language: z.string().optional(),
      units: z
        .array(translatedText.partial({ source: true }).extend({ doubt: z.enum(['review', 'guess']).optional() }))
        .readonly(),
    }),
  ),
  writePo: call(
    z.object({
      project: z.string(),
      sourceLanguage: label,
      language: label,
      units: z
        .array(
          translatedText.extend({
            context: z.string(),
            status: z.enum(['missing', 'stale', 'done']),
            formerSource: z.string().optional(),
          }),
        )
        .readonly(),
    }),
    z.string(),
  ),

  /** Electron only: asks where, then writes. Gives the path, or null if it was cancelled. */
  saveFile: call(z.object({ name: label, bytes: z.instanceof(Uint8Array) }), absolutePath.nullable()),

  /** While `unsaved` is set, closing the Electron window sends `closeRequested` instead. */
  setWindowState: call(z.object({ title: label, unsaved: z.boolean() }), nothing),
  /** `language` is for the menus that Electron makes itself. */
  setMenus: call(z.object({ menus: z.array(menu).max(20), language: text.keyof() }), nothing),
  closeWindow: call(nothing, nothing),
};

export const HOST_EVENTS = {
  /** A native menu item was picked. On macOS its keys do that too, when the page has not used them. */
  command: z.object({ id: z.string(), isByKeys: z.boolean() }),
  /** The file manager, or a second launch, asked for a project. */
  openRequested: z.object({ folder: absolutePath }),
  closeRequested: z.object({}),
  /** An open project's files may have changed, by a save of ours or by anything else. */
  projectChanged: z.object({ folder: absolutePath }),
};

export type CallName = keyof typeof HOST_CALLS;
export type CallInput<Name extends CallName> = z.infer<(typeof HOST_CALLS)[Name]['input']>;
export type CallOutput<Name extends CallName> = z.infer<(typeof HOST_CALLS)[Name]['output']>;
export type EventName = keyof typeof HOST_EVENTS;
export type EventData<Name extends EventName> = z.infer<(typeof HOST_EVENTS)[Name]>;
export type HostEvent = { [Name in EventName]: { name: Name; data: EventData<Name> } }[EventName];

/** Failures travel as values, because neither transport carries an error's fields. */
export const hostReply = z.union([z.object({ failure }), z.object({ value: z.unknown().optional() })]);
export type HostReply = z.infer<typeof hostReply>;

/** What carries the contract: the preload script's bridge under Electron, HTTP under `idlewright serve`. */
export interface HostTransport {
  call(name: string, input: unknown): Promise<unknown>;
  listen(listener: (event: HostEvent) => void): void;
}

export type AppInfo = CallOutput<'getAppInfo'>;
export type TextFile = z.infer<typeof textFile>;
export type FolderContents = z.infer<typeof folderContents>;
export type FileChange = z.infer<typeof fileChange>;
export type DraftFile = z.infer<typeof draftFile>;
export type FolderEntry = z.infer<typeof folderEntry>;
export type NativeMenu = z.infer<typeof menu>;
