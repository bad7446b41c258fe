import type { Text } from '#core/base/text/text.ts';
import type { FormulaFunction } from '../formula/function.ts';
import type { Json, JsonObject } from '../project/project.ts';
import type { Choice, ColumnSpecs, TableSpec } from '../schema/descriptor.ts';

/** What a system adds to another's table while both are on. */
export interface Addition {
  readonly table: string;
  readonly columns?: ColumnSpecs;
  /** The added reference that makes each row a child of another, or of none. */
  readonly parent?: string;
  /** Other formulas for worked-out columns, by column. */
  readonly formulas?: Readonly<Record<string, string>>;
  /** Further inputs of rules, by column. Two systems may add the same one. */
  readonly inputs?: Readonly<Record<string, readonly string[]>>;
  /** Further choices, by column. */
  readonly choices?: Readonly<Record<string, readonly Choice[]>>;
}

/** A part of a game that a project may switch on, as far as the engine knows it. `GameSystem` is the whole. */
export interface System {
  readonly key: string;
  readonly label: Text;
  readonly description: Text;
  /** It is no part of the game, and a command of its own switches it on. No pack names it, and no switch offers it. */
  readonly isEditorOnly?: boolean;
  /** The keys of the systems without which it does not work. Switching it on brings them. */
  readonly needs?: readonly string[];
  /**
   * No designer may name a table or a column as one of its own. Only a system of the first release can ask that, since
   * any name may be in use by the time that a later one comes.
   */
  readonly reservesNames?: boolean;
  /** Its tables, and its shares of `settings`. */
  readonly tables: readonly TableSpec[];
  readonly additions?: readonly Addition[];
  /** The formula functions that it adds. */
  readonly functions?: readonly FormulaFunction[];
  /** The settings that have no default, as switching the system on sets them. */
  readonly starterSettings?: JsonObject;
  /** The rows without which it does not work, by table. Switching the system on adds those that are missing. */
  readonly starterRows?: Readonly<Record<string, readonly { readonly key: string; readonly [column: string]: Json }[]>>;
}
