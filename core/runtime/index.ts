// `idlewright/runtime`. Games depend on every name here, so none may change or go.
export type { Occurrence } from './event-book.ts';
export { type Flow, Game, type GameOptions } from './game.ts';
export type { LockedOffer, Offer, StationView } from './game-views.ts';
export type { GameWallet, ResetOffer, WalletOffer } from './game-wallet.ts';
export type { Attention } from './income.ts';
export type { Quote, Side, Stance } from './market-rules.ts';
export { type LoadOptions, loadPack, type Pack, type PackRow } from './pack.ts';
export { PackError, type PackErrorCode, type ReadFile } from './pack-files.ts';
export { migrateProgress, type Progress } from './progress.ts';
export { Market } from './trading.ts';
export { checkVectors } from './vectors.ts';
export type { WalletChange } from './wallet-economy.ts';
