import type { TableSpec } from '../schema/descriptor.ts';
import { layoutSettings, layouts } from './tables.ts';

export const layoutSystemTables: readonly TableSpec[] = [layoutSettings, layouts];
