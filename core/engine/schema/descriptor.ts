import type { Text } from '#core/base/text/text.ts';
import type { Expression } from '#core/runtime/expression.ts';
import type { Json, JsonObject } from '../project/project.ts';
import type { Audience } from './ships-to.ts';

/** The types that a designer can give a column or the items of a list. */
export const SCALAR_TYPES = ['number', 'integer', 'text', 'boolean', 'enum', 'reference'] as const;
export type ScalarType = (typeof SCALAR_TYPES)[number];

/**
 * Besides those: a `rule` is a formula over inputs that only play supplies, such as `level`; an `address` names a
 * table, a row or a cell; and `raw` holds any stored value or formula, which is not worked out there.
 */
export type ColumnType = ScalarType | 'list' | 'rule' | 'address' | 'raw';

/** How a number is shown and typed. */
export const UNITS = ['amount', 'seconds', 'percent'] as const;
export type Unit = (typeof UNITS)[number];

export interface Choice<V extends string = string> {
  readonly value: V;
  readonly label: Text;
}

export interface ColumnSpec {
  readonly type: ColumnType;
  readonly label: Text;
  readonly description: Text;
  /** A blank is an error. */
  readonly required?: boolean;
  /** What a blank cell stands for. */
  readonly default?: Json;
  /** The formula of every cell that holds nothing of its own. */
  readonly formula?: string;
  /** Always worked out from `formula`, or from row order; a stored value is an error. */
  readonly derived?: boolean;
  readonly min?: number;
  readonly max?: number;
  /** A lower limit that is itself not allowed. */
  readonly above?: number;
  readonly unique?: boolean;
  readonly unit?: Unit;
  readonly choices?: readonly Choice[];
  /** The table that a reference, or a list of references, points into. */
  readonly target?: string;
  /** The row means nothing once what this cell points at has gone: always, or while another cell holds a choice. */
  readonly goesWith?: true | { readonly when: string; readonly is: string };
  /** The type of a list's items. */
  readonly item?: ScalarType;
  /** The inputs of a rule, in the order that it takes them. */
  readonly inputs?: readonly string[];
  /** Other names for those inputs. */
  readonly inputAliases?: Readonly<Record<string, string>>;
  /** Its text, or each of its list's, is the path of a file under the assets' folder. Designers know it as the type `file`. */
  readonly isFile?: boolean;
  /** By default, only a column called `name` is. */
  readonly translatable?: boolean;
  /** The heading under which a setting is listed. */
  readonly section?: Text;
}

export interface Column extends ColumnSpec {
  readonly name: string;
  /** Added by the designer. */
  readonly custom?: boolean;
  /** The key of the row in `columns` that adds or changes this column. */
  readonly definedBy?: string;
  readonly shipsTo?: Audience;
}

export type ColumnSpecs = Readonly<Record<string, ColumnSpec>>;

export interface TableSpec<C extends ColumnSpecs = ColumnSpecs> {
  readonly name: string;
  readonly label: Text;
  readonly description: Text;
  readonly columns: C;
  /** The reference column that says whose child a row is. `index`, `position` and `prev` count within one parent. */
  readonly parent?: string;
  /** Rows are stored in one file for each parent, under a folder of this name. */
  readonly folder?: string;
  /** Its rows say what the designer intends, so a list of changes starts with them. */
  readonly statesIntent?: boolean;
  /** Each row is about what its `address` names, and means nothing once that has gone. A `raw` cell stands in for it. */
  readonly isAttachment?: boolean;
  /** A row has no name of its own, and goes by that of the row which this reference or address points at. */
  readonly namedAfter?: string;
  /** Until it is given a name, a row goes by that of the row which the first filled of these references points at. */
  readonly standsFor?: readonly string[];
  /** The column whose number people also know a row by. */
  readonly idColumn?: string;
  /** Serves the designer only, so it stays out of packs. */
  readonly editorOnly?: boolean;
  /** It is in every project but one that had a table of its own by this name first. */
  readonly givesWay?: boolean;
  /** A page or a command is the way to it, so the list of parts leaves it out. */
  readonly isUnlisted?: boolean;
  /** No rule of the runtime reads it, so any of its columns may be kept out of a pack. */
  readonly isPlainData?: boolean;
  /** While a row lacks a cell that it needs, the window plays on without it. It stays an error. */
  readonly mayBeUnfinished?: boolean;
  /** The cells that one row needs for its choices, besides the required ones. */
  listNeeded?(row: JsonObject): readonly (string | undefined)[];
  /** For a column whose unit differs from row to row. `unitAt` gives that of the column at an address. */
  findUnit?(row: JsonObject, column: string, unitAt: (address: string) => Unit | undefined): Unit | undefined;
}

/** A table of one project: built in or the designer's, with the designer's columns. `key` is not among the columns. */
export interface Table extends Omit<TableSpec, 'columns'> {
  readonly columns: ReadonlyMap<string, Column>;
  readonly custom?: boolean;
  readonly shipsTo?: Audience;
}

/** A resolved rule, as plain data. */
export interface Rule {
  readonly inputs: readonly string[];
  readonly expression: Expression;
}

export type Scalar = number | string | boolean;
export type Value = Scalar | null | readonly Scalar[] | Rule;

export function isRule(value: unknown): value is Rule {
  return typeof value === 'object' && value !== null && 'expression' in value && 'inputs' in value;
}

type ScalarOf<T, C> = T extends 'number' | 'integer'
  ? number
  : T extends 'boolean'
    ? boolean
    : C extends { choices: readonly Choice<infer V>[] }
      ? V
      : string;

type PresentValueOf<C extends ColumnSpec> = C['type'] extends 'rule'
  ? Rule
  : C['type'] extends 'raw'
    ? Json
    : C['type'] extends 'list'
      ? readonly ScalarOf<C['item'], C>[]
      : ScalarOf<C['type'], C>;

type NeverBlank = { required: true } | { default: Json } | { type: 'list' | 'boolean' };

export type ValueOf<C extends ColumnSpec> = PresentValueOf<C> | (C extends NeverBlank ? never : null);

/** The static type of a row with no bad cell: `ResolvedRow<typeof dishes>`. */
export type ResolvedRow<T extends TableSpec> = { readonly key: string } & {
  readonly [N in keyof T['columns']]: ValueOf<T['columns'][N]>;
};

export function defineTable<const C extends ColumnSpecs>(table: TableSpec<C>): TableSpec<C> {
  return table;
}
