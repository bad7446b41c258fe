import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

const JSON_NET = '/usr/lib/cli/Newtonsoft.Json-5.0';
// A comma for the decimal point must change nothing.
const CSHARP_GAME = `using System; using System.Linq; using Idlewright.Content;
class Game { static void Main(string[] args) {
  System.Threading.Thread.CurrentThread.CurrentCulture = new System.Globalization.CultureInfo("de-DE");
  object answer;
  try { var pack = Pack.LoadFolder(args[0]); bool restarts; answer = new object[] { pack.CheckRules(), ASKED }; }
  catch (PackException error) { answer = new[] { error.Code, error.File }; }
  Console.WriteLine(Newtonsoft.Json.JsonConvert.SerializeObject(answer));
} }`;
const TYPESCRIPT_GAME = `import { readFileSync } from 'node:fs';
import { loadPack, PackError, type Table } from './pack/loaders/pack.js';
try {
  const pack = await loadPack((path) => readFileSync(process.argv[2] + '/' + path, 'utf8'));
  type Rules = Record<string, (...inputs: number[]) => number>;
  const wrong = pack.vectorsRules.rows.filter(({ table, row, column, inputs, value }) => {
    const rules = table === 'settings' ? (pack.settings as Rules | object as Rules) : (pack as object as Record<string, Table<Rules>>)[table]!.get(row);
    return !(Math.abs(rules[column]!(...inputs) - value) <= 1e-9 * Math.abs(value));
  });
  console.log(JSON.stringify([wrong.map(({ key }) => key), ASKED]));
} catch (error) {
  if (!(error instanceof PackError)) throw error;
  console.log(JSON.stringify([error.code, error.file]));
}`;

const run = (program, ...words) =>
  execFileSync(program, words, { encoding: 'utf8', env: { ...process.env, LANG: 'C.UTF-8', MONO_PATH: JSON_NET } });

/** Each compiles a game that prints the failed test vectors and some answers, and gives the words that run it. */
const COMPILERS = {
  cs(folder, asked) {
    const [game, exe] = [join(folder, 'Game.cs'), join(folder, 'game.exe')];
    writeFileSync(game, CSHARP_GAME.replace('ASKED', asked));
    const options = [
      '-langversion:7',
      '-warnaserror',
      '-nowarn:168,219',
      `-r:${JSON_NET}/Newtonsoft.Json.dll`,
      `-out:${exe}`,
    ];
    run('mcs', ...options, game, join(folder, 'pack/loaders/Pack.cs'));
    return ['mono', exe];
  },
  ts(folder, asked) {
    const strictness = { strict: true, noUncheckedIndexedAccess: true, noUnusedLocals: true, erasableSyntaxOnly: true };
    const types = {
      types: ['node'],
      typeRoots: [join(import.meta.dirname, '../../node_modules/@types')],
      skipLibCheck: true,
    };
    const compilerOptions = { ...strictness, ...types, module: 'nodenext', target: 'es2022' };
    writeFileSync(join(folder, 'game.ts'), TYPESCRIPT_GAME.replace('ASKED', asked));
    writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['game.ts'] }));
    run('npm', 'exec', '--no', '--', 'tsc', '-p', folder);
    return [process.execPath, join(folder, 'game.js')];
  },
};

/**
 * Compiles a game around the loader in `folder/pack`, and gives a function that runs it on any pack's folder. The game
 * answers with the failed test vectors and then each of `questions`, or else with why it refused the pack.
 */
export function compileGame(language, folder, questions) {
  const [program, game] = COMPILERS[language](folder, questions.join(', '));
  return (pack) => JSON.parse(run(program, game, pack));
}
