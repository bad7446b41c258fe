import type { ReactNode } from 'react';
import type { Text } from '#core/base/text/text.ts';
import type { Json, JsonObject, Project, Row } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Unit } from '#core/engine/schema/descriptor.ts';
import type { SheetColumn } from '#core/tools/grid/sheet.ts';

/** A read-only column that the table itself does not have, such as a thumbnail or a statistic. */
export interface ExtraColumn {
  readonly name: string;
  readonly label: Text;
  readonly description: Text;
  /** By default a number. */
  readonly type?: 'number' | 'text';
  readonly unit?: Unit;
  /** In pixels. By default it fits the values. */
  readonly width?: number;
  /** What is shown, sorted, filtered and copied. */
  read?(row: Row): Json | undefined;
  /** Drawn in place of the value. */
  render?(row: Row): ReactNode;
}

export interface GridOptions {
  readonly table: string;
  /** Gives rows that are in no table, for a grid whose columns are all linked. `table` is then only a name for it. */
  listRows?(resolver: Resolver): readonly Row[];
  /** Shows only the rows of this parent ('' for rows with none), and gives it to new rows. */
  readonly parent?: string;
  /** Shows only some rows. Rows can then be added only if there is a `seed`, which must pass the test. */
  where?(row: Row): boolean;
  /** What a new row starts with. */
  readonly seed?: JsonObject;
  /** The columns to show, in order, by name: `key`, the table's own or extra ones. By default all but the parent. */
  readonly columns?: readonly string[];
  readonly extraColumns?: readonly ExtraColumn[];
  /** Columns that stand for cells of other rows, or take the place of the table's own of the same name. */
  readonly linkedColumns?: readonly GridColumn[];
  /** Adds to each edit what must go with it in other tables, in the same undo step. */
  follow?(before: Project, after: Project): Project;
  /** Deletes rows in its own way, and resolves to whether it did. */
  deleteRows?(indexes: readonly number[]): Promise<boolean>;
  /** For screen readers. By default the table's label. */
  readonly label?: Text;
  /** In pixels. */
  readonly rowHeight?: number;
  /** The grid is as tall as its rows, up to this many. Without it, the grid fills its flex column. */
  readonly maxRows?: number;
  /** It is the whole page: commands go to it without its having the focus, and it remembers its sort and filters. */
  readonly isPage?: boolean;
}

export type GridColumn = SheetColumn &
  Pick<ExtraColumn, 'render' | 'width'> & {
    /** A word that stands before a cell's value, and what hovering says of it. */
    remarkOn?(resolver: Resolver, row: Row): { tag: Text; words?: Text; isWarning?: boolean } | undefined;
  };
