import { installSystems } from '#core/engine/systems/catalog.ts';
import { clickerSystem } from '#core/game/clicker/system.ts';
import { cosmeticsSystem } from '#core/game/cosmetics/system.ts';
import { eventsSystem } from '#core/game/events/system.ts';
import { marketSystem } from '#core/game/market/system.ts';
import { tycoonSystem } from '#core/game/tycoon/system.ts';

// Every program imports this before all else. A new project starts with the first.
installSystems([tycoonSystem, clickerSystem, eventsSystem, cosmeticsSystem, marketSystem]);
