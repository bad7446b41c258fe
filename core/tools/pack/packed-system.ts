import type { Json } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Rule } from '#core/engine/schema/descriptor.ts';
import type { Schema } from '#core/engine/systems/schema.ts';
import type { System } from '#core/engine/systems/system.ts';
import type { FileShape } from './shape.ts';

export interface RuleCell {
  readonly resolver: Resolver;
  readonly key: string;
  readonly address: string;
  readonly rule: Rule;
}

/** How a rule over levels or counts ships as arrays, so that a game needs no `pow` to match. */
export interface RuleArray {
  /** 1 for an array, and 2 for an array of arrays. */
  readonly depth: number;
  tabulate(cell: RuleCell): Json;
}

/** What a system puts in a pack besides its tables. */
export interface PackShare {
  /** The files that loaders get types for. Where other systems add to them, they follow from the schema. */
  readonly files: readonly FileShape[] | ((schema: Schema) => readonly FileShape[]);
  /** The rows of each file, by its name. A value that cannot ship throws a Failure with its address. */
  listRows(resolver: Resolver): Iterable<readonly [string, readonly object[]]>;
  /** By `table.column`. Any other rule ships as its expression tree. */
  readonly ruleArrays?: ReadonlyMap<string, RuleArray>;
}

export interface PackedSystem extends System {
  readonly pack?: PackShare;
}

export function listPackShares({ systems }: Schema): PackShare[] {
  return systems.flatMap(({ pack }: PackedSystem) => pack ?? []);
}

export function findRuleArray(schema: Schema, table: string, column: string): RuleArray | undefined {
  return listPackShares(schema).flatMap(({ ruleArrays }) => ruleArrays?.get(`${table}.${column}`) ?? [])[0];
}
