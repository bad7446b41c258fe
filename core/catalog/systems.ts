import { installSystems } from '#core/engine/systems/catalog.ts';
import { clickerSystem } from '#core/game/clicker/system.ts';
import { cosmeticsSystem } from '#core/game/cosmetics/system.ts';
import { eventsSystem } from '#core/game/events/system.ts';
import { marketSystem } from '#core/game/market/system.ts';
import { observedSystem } from '#core/game/observed/system.ts';
import { prestigeSystem } from '#core/game/prestige/system.ts';
import { tycoonSystem } from '#core/game/tycoon/system.ts';
import { walletsSystem } from '#core/game/wallet-system/system.ts';

// Every program imports this before all else. A new project starts with the first.
installSystems([
  tycoonSystem,
  clickerSystem,
  walletsSystem,
  eventsSystem,
  prestigeSystem,
  cosmeticsSystem,
  marketSystem,
  observedSystem,
]);
