import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { System } from '#core/engine/systems/system.ts';
import type { WalletState } from '#core/runtime/wallet-economy.ts';
import type { Carry } from './carry.ts';

/** A row of `rewards` that is won beside the campaign. It is paid whatever its trigger, slot, city and gate. */
export interface Grant {
  /** On the campaign's clock. */
  readonly clockSeconds: number;
  readonly reward: string;
  /** What its amount is worked out from. */
  readonly cityIndex: number;
  readonly playerLevel: number;
  /** How many times over it is paid. By default, once. */
  readonly times?: number;
}

/** How a player stands at one moment of the campaign. */
export interface Standing {
  readonly clockSeconds: number;
  readonly playerLevel: number;
  readonly wallet: WalletState;
  isOpen(gate: string | null): boolean;
}

/** Play that goes on beside the campaign, takes no time from it, and pays into its wallet. */
export interface Sideline {
  /** Stands for all that `begin` reads besides the standing. Runs are kept under it. */
  readonly id: string;
  /** The first moment after this one at which something begins, or Infinity. The first question is about -1. */
  findNextStart(afterClockSeconds: number): number;
  /** Plays what begins at that moment to its end, and gives all that it wins. */
  begin(standing: Standing): readonly Grant[];
}

export interface PlayedSystem extends System {
  /** It is asked for each slot that is played, so it should be quick. */
  findSideline?(resolver: Resolver, policy: string, seed: number | undefined): Sideline | undefined;
  /** What a player brings to a slot that is played beside the campaign. Nothing, for any other. */
  findAsideCarry?(resolver: Resolver, slot: string, policy: string, seed: number | undefined): Carry | undefined;
}
