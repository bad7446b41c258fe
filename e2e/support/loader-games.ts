import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const DOTNET = join(import.meta.dirname, '../../.tools/dotnet/lib/dotnet');

// A comma for the decimal point must change nothing.
const CSHARP_GAME = `using System; using System.Linq; using Idlewright.Content;
class Program { static void Main(string[] args) {
  System.Threading.Thread.CurrentThread.CurrentCulture = new System.Globalization.CultureInfo("de-DE");
  object answer;
  try { var pack = Pack.LoadFolder(args[0] OPTIONS); bool restarts; answer = new object[] { args.Length > 1 ? new string[0] : pack.CheckRules(), ASKED }; }
  catch (PackException error) { answer = new[] { error.Code, error.File, error.Message }; }
  Console.WriteLine(Newtonsoft.Json.JsonConvert.SerializeObject(answer));
} }`;
const TYPESCRIPT_GAME = `import { readFileSync } from 'node:fs';
import { loadPack, PackError, type Table } from './pack/loaders/pack.js';
const args = process.argv.slice(2);
try {
  const pack = await loadPack((path) => readFileSync(args[0] + '/' + path, 'utf8') OPTIONS);
  type Rules = Record<string, (...inputs: number[]) => number>;
  const wrong = args.length > 1 ? [] : pack.vectorsRules.rows.filter(({ table, row, column, inputs, value }) => {
    const rules = table === 'settings' ? (pack.settings as Rules | object as Rules) : (pack as object as Record<string, Table<Rules>>)[table]!.get(row);
    return !(Math.abs(rules[column]!(...inputs) - value) <= 1e-9 * Math.abs(value));
  });
  console.log(JSON.stringify([wrong.map(({ key }) => key), ASKED]));
} catch (error) {
  if (!(error instanceof PackError)) throw error;
  console.log(JSON.stringify([error.code, error.file, error.message]));
}`;
// The loader may neither set a global nor read one that is not there.
const LUA_GAME = String.raw`setmetatable(_G, { __index = function(_, name) error(name) end, __newindex = function(_, name) error(name) end })
local function list(...) return { n = select("#", ...), ... } end
local function show(value)
  if type(value) == "string" then return '"' .. value:gsub('[%c"\\]', function(c) return ("\\u%04x"):format(c:byte()) end) .. '"' end
  if type(value) == "number" then return ("%.17g"):format(value) end
  if type(value) ~= "table" then return value == nil and "null" or tostring(value) end
  local items = {}
  for at = 1, value.n or #value do items[at] = show(value[at]) end
  return "[" .. table.concat(items, ",") .. "]"
end
local loader = dofile(arg[0]:gsub("game.lua$", "pack/loaders/pack.lua") .. "")
local isLoaded, pack = pcall(loader.loadFolder, arg[1] OPTIONS)
if not isLoaded and type(pack) ~= "table" then error(pack) end
print(show(isLoaded and list(arg[2] and {} or pack:checkRules(), ASKED) or list(pack.code, pack.file, pack.message)))`;

const GAMES = {
  cs: [
    CSHARP_GAME,
    'args.Length > 1 ? new PackOptions { Language = args[1], Variant = args[2], Patch = args[3] } : null',
  ],
  ts: [TYPESCRIPT_GAME, '{ language: args[1], variant: args[2], patch: args[3] }'],
  lua: [LUA_GAME, '{ language = arg[2], variant = arg[3], patch = arg[4] }'],
};

/** Compilers say what is wrong on their standard output. */
export function run(program, ...words) {
  const env = { ...process.env, LANG: 'C.UTF-8' };
  const { status, stdout, stderr, error } = spawnSync(program, words, { encoding: 'utf8', env });
  if (status !== 0) throw error ?? new Error(`${program} failed:\n${stdout}${stderr}`);
  return stdout;
}

export function writeFiles(folder, files) {
  for (const { path, text } of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

const onlyIn = (...names) => join(...names, readdirSync(join(...names))[0]);

/** Each compiles C# files into a program in a folder, and gives the words that run it. Every warning is an error. */
export const CSHARP_COMPILERS = {
  cs(folder, words) {
    const exe = join(folder, 'game.exe');
    // Json.NET 13, as Unity has. Debian's 5.0 misreads some whole numbers of 20 digits.
    const jsonNet = join(folder, 'Newtonsoft.Json.dll');
    copyFileSync(join(onlyIn(DOTNET, 'sdk'), 'Sdks/Microsoft.NET.Sdk/tools/net472/Newtonsoft.Json.dll'), jsonNet);
    const options = ['-langversion:7', '-warnaserror', '-nowarn:168,219', `-r:${jsonNet}`];
    run('mcs', ...options, `-out:${exe}`, ...words);
    return ['mono', exe];
  },
  // The SDK's own compiler and its own copy of Json.NET, so that nothing has to be restored. Unity 2021 has C# 9.
  dotnet(folder, words) {
    const [dotnet, sdk, exe] = [join(DOTNET, 'dotnet'), onlyIn(DOTNET, 'sdk'), join(folder, 'game.dll')];
    const library = onlyIn(onlyIn(DOTNET, 'packs/Microsoft.NETCore.App.Ref'), 'ref');
    const jsonNet = join(folder, 'Newtonsoft.Json.dll');
    copyFileSync(join(sdk, 'Newtonsoft.Json.dll'), jsonNet);
    const references = readdirSync(library).flatMap((name) => (name.endsWith('.dll') ? join(library, name) : []));
    const options = ['-nologo', '-langversion:9', '-warnaserror', '-nowarn:168,219,1701', `-out:${exe}`];
    const linked = [...references, jsonNet].map((file) => `-r:${file}`);
    run(dotnet, join(sdk, 'Roslyn/bincore/csc.dll'), ...options, ...linked, ...words);
    const framework = { name: 'Microsoft.NETCore.App', version: '10.0.0' };
    writeFileSync(join(folder, 'game.runtimeconfig.json'), JSON.stringify({ runtimeOptions: { framework } }));
    return [dotnet, exe];
  },
};

function compileTypeScript(folder) {
  const strictness = { strict: true, noUncheckedIndexedAccess: true, noUnusedLocals: true, erasableSyntaxOnly: true };
  const types = {
    types: ['node'],
    typeRoots: [join(import.meta.dirname, '../../node_modules/@types')],
    skipLibCheck: true,
  };
  const compilerOptions = { ...strictness, ...types, module: 'nodenext', target: 'es2022' };
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['game.ts'] }));
  run('npm', 'exec', '--no', '--', 'tsc', '-p', folder);
  return [process.execPath, join(folder, 'game.js')];
}

/** What can run a game, and the language of its loader. `cs` is Mono. */
export const PLATFORMS = { ts: 'ts', cs: 'cs', dotnet: 'cs', 'lua5.1': 'lua', 'lua5.4': 'lua', luajit: 'lua' };

/**
 * Compiles a game around the loader in `folder/pack`, and gives a function that runs it on any pack's folder. The game
 * answers with the failed test vectors and then each of `questions`, or else with why it refused the pack.
 */
export function compileGame(platform, folder, questions, { takesOptions = false } = {}) {
  const language = PLATFORMS[platform];
  const [template, options] = GAMES[language];
  const source = join(folder, `game.${language}`);
  const text = template.replace(' OPTIONS', takesOptions ? `, ${options}` : '');
  writeFileSync(source, text.split('ASKED').join(questions.join(', ')));
  const [program, game] = {
    ts: () => compileTypeScript(folder),
    cs: () => CSHARP_COMPILERS[platform](folder, [source, join(folder, 'pack/loaders/Pack.cs')]),
    lua: () => [platform, source],
  }[language]();
  return (pack, chosen) => {
    const words = chosen ? [chosen.language ?? '', chosen.variant ?? '', chosen.patch ?? ''] : [];
    return JSON.parse(run(program, game, pack, ...words));
  };
}
