import type { Text } from '#core/base/text/text.ts';
import { messages as checkMessages } from '../checks/messages.ts';
import { foldFileName, isSafeFileName } from '../files/file-layout.ts';
import { isValidKey, isValidName, MAX_KEY_LENGTH } from '../project/address.ts';
import { findRow, type Project, rowsOf } from '../project/project.ts';
import { listSystems } from '../systems/catalog.ts';
import {
  buildSchema,
  canHaveOwnColumns,
  isBuiltInTable,
  isFreeWhileOff,
  RESERVED_COLUMNS,
  schemaOf,
} from '../systems/schema.ts';
import { storedSchemaOf } from './links.ts';
import { messages } from './messages.ts';

// Each of these says why a name cannot be given, or nothing if it can. `current` is the name that is being changed.

const FORMULA_WORDS: ReadonlySet<string> = new Set(['true', 'false', 'this', 'prev']);

function objectToName(name: string): Text | undefined {
  // Formulas read full-width letters as their ASCII twins, so they could never say such a name.
  if (!isValidName(name) || /[！-～]/.test(name)) return checkMessages.badName({ name });
  return FORMULA_WORDS.has(name.toLowerCase()) ? checkMessages.nameTaken({ name }) : undefined;
}

export function objectToKey(project: Project, table: string, key: string, current?: string): Text | undefined {
  if (table === 'tables') return objectToTableName(project, key, current);
  if (!isValidKey(key)) return checkMessages.badKey({ key, limit: MAX_KEY_LENGTH });
  if (key !== current && findRow(project, table, key)) return messages.keyTaken({ table, key });
  if (table !== 'curves') return undefined;
  const isFunction = schemaOf(project).functions.has(key.toLowerCase());
  return objectToName(key) ?? (isFunction ? checkMessages.nameTaken({ name: key }) : undefined);
}

export function objectToTableName(project: Project, name: string, current?: string): Text | undefined {
  const others = [...rowsOf(project, 'tables').map(({ key }) => key), ...project.tables.keys()];
  const isTaken = others.some((other) => other !== current && foldFileName(other) === foldFileName(name));
  const isInUse = [...schemaOf(project).tables.values()].some(
    (each) => !each.custom && foldFileName(each.name) === foldFileName(name),
  );
  const isReserved = isBuiltInTable(name) && (isInUse || !isFreeWhileOff(name));
  if (isTaken || (isReserved && name !== current)) return checkMessages.nameTaken({ name });
  return objectToName(name) ?? (isSafeFileName(name) ? undefined : messages.notFileName({ name }));
}

export function objectToColumnName(project: Project, table: string, name: string, current?: string): Text | undefined {
  if (!canHaveOwnColumns(table)) return checkMessages.noOwnColumns({ table });
  if (name === current) return undefined;
  // A system that is off but has rows may have cells in this table too.
  const systems = [...storedSchemaOf(project).systems, ...listSystems().filter(({ reservesNames }) => reservesNames)];
  if (
    RESERVED_COLUMNS.has(name) ||
    buildSchema(
      project,
      systems.map(({ key }) => key),
    )
      .tables.get(table)
      ?.columns.has(name)
  )
    return checkMessages.nameTaken({ name });
  // A new column takes over stray fields of its name, but a renamed one would overwrite them.
  if (current !== undefined && rowsOf(project, table).some((row) => Object.hasOwn(row, name)))
    return messages.fieldInTheWay({ table, name });
  return objectToName(name);
}
