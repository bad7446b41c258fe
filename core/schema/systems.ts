import { cosmeticsSystem } from '../cosmetics/system.ts';
import { curveSegments, curves } from '../curves/tables.ts';
import { marketSystem } from '../market/system.ts';
import { tycoonSystem } from '../progression/system.ts';
import type { TableSpec } from './descriptor.ts';
import { customColumns, customTables, notes, projectTable } from './meta-tables.ts';
import type { System } from './system.ts';

export const SYSTEMS: readonly System[] = [tycoonSystem, cosmeticsSystem, marketSystem];

/** The tables of every project, whatever its systems. */
export const COMMON_TABLES: readonly TableSpec[] = [
  curves,
  curveSegments,
  notes,
  customTables,
  customColumns,
  projectTable,
];
