import type { Row } from '#core/engine/project/project.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';

const AUDIENCES = { onlyClient: 'client', onlyServer: 'server', onlyNone: 'none' };

/** Every name, key and text that one side alone may see starts with `onlyClient`, `onlyServer` or `onlyNone`. */
export function buildSidedProject(more: Record<string, Row[]> = {}) {
  const each = (make: (word: string, shipsTo: string) => Row[]) =>
    Object.entries(AUDIENCES).flatMap(([word, shipsTo]) => make(word, shipsTo));
  const words = Object.keys(AUDIENCES);
  const cells = Object.fromEntries(words.map((word) => [`${word}Note`, `${word} text`]));
  return buildProject(
    {
      ...LEMONADE_STAND,
      dishes: [{ ...LEMONADE_STAND.dishes[0], ...cells } as Row],
      tables: each((word, shipsTo) => [{ key: word, description: `${word} rows`, shipsTo }]),
      columns: each((word, shipsTo) => [
        { key: `${word}1`, table: word, name: `${word}Kind`, type: 'enum', choices: [`${word}Choice`] },
        { key: `${word}2`, table: 'dishes', name: `${word}Note`, type: 'text', translatable: true, shipsTo },
        { key: `${word}3`, table: 'settings', name: `${word}Note`, type: 'text', shipsTo },
      ]),
      overrides: [{ key: 'own', slot: 'first', address: 'dishes.lemonade.onlyServerNote', value: 'onlyServer here' }],
      ...Object.fromEntries(words.map((word) => [word, [{ key: `${word}Row`, $id: `${word}Row.abc123` }]])),
      languages: [{ key: 'zh' }],
      translations: words.map((word) => ({
        key: word,
        address: `dishes.lemonade.${word}Note`,
        language: 'zh',
        text: `${word} 文本`,
        source: `${word} text`,
      })),
      variants: [{ key: 'trial' }],
      variantValues: words.map((word) => ({
        key: word,
        variant: 'trial',
        address: `settings.${word}Note`,
        value: `${word} trial`,
      })),
      ...more,
    },
    cells,
  );
}
