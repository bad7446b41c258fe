import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Text } from '#core/base/text/text.ts';
import type { Address } from '#core/engine/project/address.ts';
import type { Project } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Command } from './command.ts';

/** The headings of the list of parts, in order. */
export const PART_GROUPS = [
  'campaign',
  'restaurants',
  'layouts',
  'economy',
  'balance',
  'market',
  'own',
  'ship',
  'project',
] as const;
export type PartGroup = (typeof PART_GROUPS)[number];

/** An editor or a view that fills the centre of the window. */
export interface Page {
  readonly id: string;
  readonly label: Text;
  readonly icon: LucideIcon;
  readonly component: ComponentType;
  /** With none, the page is not listed. */
  readonly group?: PartGroup;
  /** From 0 to 100 within the group; by default 50. */
  readonly order?: number;
  /** A command is the way to it, and it joins a project's list of parts once it has been opened there. */
  readonly isListedOnceOpened?: boolean;
  /** The system that must be on. */
  readonly system?: string;
  /** The tables whose problems it counts. They are also listed under its group. */
  readonly tables?: readonly string[];
  /** It needs the room, and shows results itself, so the preview is hidden. */
  readonly isWide?: boolean;
  /** While it is open, it can reveal this address itself. */
  shows?(address: Address): boolean;
  /** This address is better seen here than in a grid. */
  claims?(address: Address): boolean;
}

export interface PreviewContext {
  readonly page: string;
  readonly selection: Address | undefined;
  readonly resolver: Resolver;
}

/** A section of the live preview. All that apply are shown, in order. */
export interface Preview {
  readonly id: string;
  /** From 0 to 100; by default 50. */
  readonly order?: number;
  readonly component: ComponentType;
  applies(context: PreviewContext): boolean;
}

/**
 * `app` is mounted always and `project` while one is open, for listeners and overlays. `welcome` fills the window
 * while none is. `banner` is above every page. `statusBar` is beside the count of problems.
 */
export type Spot = 'app' | 'project' | 'welcome' | 'toolbar' | 'banner' | 'aboveTable' | 'statusBar';

export interface Widget {
  readonly id: string;
  readonly spot: Spot;
  readonly order?: number;
  readonly component: ComponentType;
}

/** Sees every edit first. To ask the designer it returns a promise of whether to go on; otherwise nothing. */
export type Guard = (before: Project, after: Project) => Promise<boolean> | undefined;

/** Asks whether an edit that the picked variant cannot hold, for this reason, is to be made in the base. */
export type VariantGuard = (reason: Text) => Promise<boolean>;

/** Adds to an edit of a table what must go with it, in the same undo step, and says what it added. */
export interface FollowUp {
  readonly table: string;
  follow(before: Project, after: Project): { readonly project: Project; readonly notice?: Text };
}

/** The headings of the list of shortcuts, in order. */
export const COMMAND_PLACES = ['everywhere', 'inTables', 'onMap', 'onFloorPlans'] as const;
export type CommandPlace = (typeof COMMAND_PLACES)[number];

/** What a folder's `feature.tsx` adds to the window, as its default export. */
export interface Feature {
  readonly pages?: readonly Page[];
  readonly previews?: readonly Preview[];
  readonly commands?: readonly Command[];
  /** Where its commands' shortcuts work; by default everywhere. */
  readonly commandPlace?: CommandPlace;
  readonly widgets?: readonly Widget[];
  readonly guards?: readonly Guard[];
  readonly variantGuards?: readonly VariantGuard[];
  readonly followUps?: readonly FollowUp[];
}

export function defineFeature(feature: Feature): Feature {
  return feature;
}

let installed: readonly Feature[] = [];

export function installFeatures(features: readonly Feature[], { isMac = false } = {}): void {
  const adapt = (command: Command) =>
    isMac && command.macShortcuts ? { ...command, shortcuts: command.macShortcuts } : command;
  installed = features.map((feature) => ({ ...feature, commands: feature.commands?.map(adapt) }));
}

export function listCommandsIn(place: CommandPlace): Command[] {
  return installed.flatMap(({ commands = [], commandPlace = 'everywhere' }) =>
    commandPlace === place ? commands : [],
  );
}

export function listContributions<K extends Exclude<keyof Feature, 'commandPlace'>>(
  kind: K,
): NonNullable<Feature[K]>[number][] {
  return installed.flatMap((feature): readonly NonNullable<Feature[K]>[number][] => feature[kind] ?? []);
}
