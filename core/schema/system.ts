import type { FormulaFunction } from '../formula/function.ts';
import type { Json, JsonObject } from '../project/project.ts';
import type { Text } from '../text/text.ts';
import type { TableSpec } from './descriptor.ts';

/** A part of a game that a project may switch on. */
export interface System {
  readonly key: string;
  readonly label: Text;
  readonly description: Text;
  /** Its tables, and its shares of `settings`. */
  readonly tables: readonly TableSpec[];
  /** The formula functions that it adds. */
  readonly functions?: readonly FormulaFunction[];
  /** The settings that have no default, as switching the system on sets them. */
  readonly starterSettings?: JsonObject;
  /** The rows without which it does not work, by table. Switching the system on adds those that are missing. */
  readonly starterRows?: Readonly<Record<string, readonly { readonly key: string; readonly [column: string]: Json }[]>>;
}
