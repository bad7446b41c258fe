import type { TableSpec } from '#core/engine/schema/descriptor.ts';
import { layoutSettings, layouts, layoutZones, THING_TABLES } from './tables.ts';

/** The tables whose rows belong to one layout. */
export const layoutChildTables: readonly TableSpec[] = [layoutZones, ...Object.values(THING_TABLES)];

export const layoutSystemTables: readonly TableSpec[] = [layoutSettings, layouts, ...layoutChildTables];
