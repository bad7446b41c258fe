import type { SlotEconomy, TemplateEconomy } from '#core/runtime/economy.ts';

// The simulator's inner loops read these at every purchase. An object made by spreading has a shape of its own, and
// each new shape makes the JavaScript engine throw away its compiled loops. So every one passes through here.

export function shapeTemplate(template: TemplateEconomy): TemplateEconomy {
  const { key, startCoins, anyOrder, startsClosed, tapCoins, tapShare, stations, upgrades, modifiers } = template;
  return { key, startCoins, anyOrder, startsClosed, tapCoins, tapShare, stations, upgrades, modifiers };
}

export function shapeSlot(slot: SlotEconomy): SlotEconomy {
  const { template, settings, key, id, city, layout, endless, playerLevel, mult, costMult } = slot;
  const { carrySeconds, seatLimit, reachedId } = slot;
  const shaped = {
    template,
    settings,
    key,
    id,
    city,
    layout,
    endless,
    playerLevel,
    mult,
    costMult,
    carrySeconds,
    seatLimit,
  };
  return reachedId === undefined ? shaped : Object.assign(shaped, { reachedId });
}
