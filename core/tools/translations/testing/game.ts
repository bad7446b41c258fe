import { parseAddress } from '#core/engine/project/address.ts';
import { findRow, type Project, rowsOf } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { readSourceText } from '#core/engine/texts/translated.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { addLanguage } from '../language-tags.ts';
import { setTranslations } from '../set-translations.ts';

/** A lemonade stand with a line of dialogue and a motto. */
export const GAME = buildProject(
  {
    ...LEMONADE_STAND,
    dishes: LEMONADE_STAND.dishes.map((dish) => ({ ...dish, name: 'Lemonade' })),
    tables: [{ key: 'lines' }],
    columns: [
      { key: 'words', table: 'lines', name: 'words', type: 'text', translatable: true },
      { key: 'voice', table: 'lines', name: 'voice', type: 'text' },
      { key: 'motto', table: 'settings', name: 'motto', type: 'text', translatable: true },
    ],
    lines: [{ key: 'hello', words: 'Hello, {player}!', voice: 'warm' }],
  },
  { motto: 'Fresh' },
);

export function translate(project: Project, tag: string, texts: Record<string, string>): Project {
  const resolver = new Resolver(project);
  const given = Object.entries(texts).map(([address, text]) => ({
    address,
    text,
    source: readSourceText(resolver, parseAddress(address)) ?? '',
  }));
  return setTranslations(findRow(project, 'languages', tag) ? project : addLanguage(project, tag), tag, given);
}

export const listTranslations = (project: Project) =>
  rowsOf(project, 'translations').map(({ language, address, text }) => `${language} ${address} ${text}`);
