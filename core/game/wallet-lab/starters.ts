import { type Language, text } from '#core/base/text/text.ts';
import { addRow } from '#core/engine/edits/keys.ts';
import { patchRows } from '#core/engine/edits/rows.ts';
import { formula, type JsonObject, type Project, rowsOf } from '#core/engine/project/project.ts';
import { duplicateRows } from '#core/engine/references/duplicate-rows.ts';

/** Adds rows to a project one by one, and gives each one's key. */
function build(project: Project, language: Language, fill: (add: Add) => void): Project {
  let built = project;
  fill((table, wanted, name, cells) => {
    const [added, key] = addRow(built, table, { key: wanted, name: name && text(...name)[language], ...cells });
    built = added;
    return key;
  });
  return built;
}

type Add = (table: string, wanted: string, name: readonly [string, string] | undefined, cells: JsonObject) => string;

function addPerk(add: Add, key: string, name: readonly [string, string], cells: JsonObject, effect: JsonObject) {
  const perk = add('perks', key, name, cells);
  add('modifiers', key, name, { ...effect, target: 'all', condition: 'perk', perk });
  return perk;
}

/** Gems that already play: four ways to get them, and a perk to spend them on. */
export function addGems(project: Project, language: Language): Project {
  return build(project, language, (add) => {
    const currency = add('currencies', 'gems', ['Gems', '宝石'], {});
    add('rewards', 'starGems', ['Star bonus', '星级奖励'], { trigger: 'star', currency, amount: 2 });
    add('rewards', 'dailyGems', ['Daily gift', '每日礼物'], { trigger: 'day', currency, amount: 10 });
    add('rewards', 'advertGems', ['Advert', '观看广告'], { trigger: 'advert', currency, amount: 3 });
    add('rewards', 'dollarGems', ['Gem pack', '宝石礼包'], { trigger: 'dollar', currency, amount: 80 });
    const price = { currency, cost: formula('round(10 * 1.6 ^ level)'), maxLevel: 20 };
    addPerk(add, 'secretRecipe', ['Secret recipe', '秘制配方'], price, { stat: 'price', value: 1.1 });
  });
}

/** A chest that already plays: it comes each day, and holds a common piece of gear and a rare one. */
export function addChest(project: Project, language: Language): Project {
  return build(project, language, (add) => {
    const chest = add('chests', 'dailyChest', ['Daily chest', '每日宝箱'], { pity: 9 });
    add('rewards', 'dailyChest', ['Daily chest', '每日宝箱'], { trigger: 'day', chest });
    const currency = rowsOf(project, 'currencies')[0]?.key;
    const gear = (maxLevel: number) => ({
      maxLevel,
      ...(currency !== undefined && { duplicateCurrency: currency, duplicateAmount: 5 }),
    });
    const common = addPerk(add, 'copperPan', ['Copper pan', '铜锅'], gear(10), { stat: 'price', value: 1.02 });
    const rare = addPerk(add, 'goldenKnife', ['Golden knife', '金菜刀'], gear(3), { stat: 'price', value: 1.25 });
    add('drops', 'copperPan', undefined, { chest, weight: 95, perk: common });
    add('drops', 'goldenKnife', undefined, { chest, weight: 5, rare: true, perk: rare });
  });
}

/** Two copies of a player, visits and wishes included, so that adverts and dollars are all that sets the three apart. */
export function addPayers(project: Project, policy: string, name: string, language: Language): Project {
  const copies = [
    { name: text(`${name}, paying`, `${name}（付费）`)[language], dollarsPerDay: 1 },
    { name: text(`${name}, with adverts`, `${name}（看广告）`)[language], advertsPerDay: 5 },
  ];
  const index = rowsOf(project, 'policies').findIndex(({ key }) => key === policy);
  return copies.reduce((built, cells) => {
    const { project: copied, keys } = duplicateRows(built, 'policies', [index]);
    return patchRows(copied, 'policies', [[keys[0] as string, cells]]);
  }, project);
}
