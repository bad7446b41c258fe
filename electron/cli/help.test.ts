import { expect, test } from 'vitest';
import { runCommandLine } from './command-line.ts';

async function readHelp(language, ...words) {
  let printed = '';
  const terminal = { env: { IDLEWRIGHT_LANGUAGE: language }, writeOut: (text) => (printed += text) };
  expect(await runCommandLine([...words, '--help'], terminal)).toBe(0);
  return printed.replace(/\n {4,}/g, ' ');
}

/** Each command, argument and option of a help page, with what is said of it. */
const listEntries = (help) =>
  [...help.matchAll(/^ {2}(\S.*?)(?: {2,}(.*))?$/gm)].map(([, term, words]) => ({ term, words }));

test.each([
  ['en', /^(?!.*(\. |\.$))[a-z]|^[A-Z]{2}.*[^.]$/, /^[A-Z][\w ]+:/],
  ['zh', /^[^。]*\p{Script=Han}[^。]*$/u, /^\p{Script=Han}+：/u],
])(
  'in %s, every line of every command’s help is one phrase, with no capital and no full stop',
  async (language, phrase, title) => {
    const overview = await readHelp(language);
    const names = listEntries(overview).flatMap(({ term }) => /^(?!help)[a-z][a-z-]+/.exec(term) ?? []);
    expect(names).toEqual(expect.arrayContaining(['diff', 'export', 'tune']));
    expect(names).toEqual(names.toSorted());
    for (const help of [overview, ...(await Promise.all(names.map((name) => readHelp(language, name))))]) {
      for (const { term, words } of listEntries(help)) {
        expect(words, term).toMatch(phrase);
        expect(term.replace('[options]', '').replace(/<\w+(\|\w+)+>/, '')).not.toMatch(/[<[][a-z]/);
      }
      const [usage, , ...sections] = help.split('\n\n');
      for (const section of [usage, ...sections]) expect(section).toMatch(title);
    }
  },
);
