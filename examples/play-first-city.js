// Plays a pack's first city, always buying the cheapest thing: node examples/play-first-city.js PACK_FOLDER
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Game, loadPack } from 'idlewright/runtime';

const LONGEST_STAY_SECONDS = 4 * 3600;

const folder = process.argv[2] ?? 'pack';
const pack = await loadPack((path) => readFile(join(folder, path), 'utf8'));
const game = Game.start(pack, { attention: { attended: true, tapsPerSecond: 2 } });

function buyCheapest() {
  const [cheapest] = game.offers.sort((a, b) => a.cost - b.cost);
  return cheapest !== undefined && game.buy(cheapest);
}

do {
  let seconds = 0;
  for (; !game.isSlotComplete && seconds < LONGEST_STAY_SECONDS; seconds++) {
    game.advance(1);
    while (buyCheapest());
  }
  console.log(`Slot ${game.slot.id}, ${game.slot.key}: ${seconds} s, ${game.flow.income.toPrecision(3)} a second`);
} while (!game.isCityComplete && game.moveOn());

// A save is plain JSON, and `resume` takes one from any earlier release.
const save = JSON.stringify(game.save());
const nextDay = Game.resume(pack, JSON.parse(save));
console.log(`Twelve hours away pay ${nextDay.collectOffline(12 * 3600).toPrecision(3)}`);
