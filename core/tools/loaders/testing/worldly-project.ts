import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';

const TRANSLATIONS = [
  ['zh', 'dishes.lemonade.name', 'Lemonade', '柠檬水'],
  ['zh', 'settings.motto', 'Drink up', '干杯'],
  ['zh', 'templates.Stand.name', 'Stand', '小摊'],
  ['zh-Hant', 'dishes.lemonade.name', 'Lemonade', '檸檬水'],
  ['en-GB', 'dishes.lemonade.name', 'Lemonade', 'Squash'],
];

/** A game in four languages, with a variant, and a slot that has its own copies of translated rows. */
export function buildWorldlyProject() {
  return buildProject(
    {
      ...LEMONADE_STAND,
      dishes: LEMONADE_STAND.dishes.map((dish) => ({ ...dish, name: 'Lemonade' })),
      columns: [{ key: 'motto', table: 'settings', name: 'motto', type: 'text', translatable: true }],
      overrides: [
        { key: 'dear', slot: 'first', address: 'dishes.lemonade.price', value: 10 },
        { key: 'old', slot: 'first', address: 'templates.Stand.name', value: 'Old stand' },
      ],
      languages: [{ key: 'en-GB' }, { key: 'zh' }, { key: 'zh-Hant' }],
      translations: TRANSLATIONS.map(([language, address, source, text], at) => ({
        ...{ key: `t${at}`, language, address, source, text },
      })),
      variants: [{ key: 'slow' }],
      variantValues: [{ key: 'slow', variant: 'slow', address: 'dishes.lemonade.cookSeconds', value: 5 }],
    },
    { motto: 'Drink up' },
  );
}
