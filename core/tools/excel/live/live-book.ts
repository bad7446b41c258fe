import type { RowOperand } from '#core/engine/formula/operand.ts';
import { isSingleTable } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Scalar, Table } from '#core/engine/schema/descriptor.ts';
import { columnLetters } from '../areas.ts';
import { type Code, call, piece } from '../code.ts';
import { messages } from './messages.ts';
import { EMPTY, FAILURE, isEmpty, refuse, type Single, single } from './terms.ts';

/** A table as it lies in the workbook: under a header and right of its keys or, if settings, one column to a row. */
export interface LaidTable {
  readonly table: string;
  readonly sheet: string;
  readonly columns: readonly string[];
  readonly shown: readonly (readonly (Scalar | null)[])[];
}

/** What a column holds, so far as it bears on how Excel must read it. */
export interface Survey {
  readonly type: Single['type'];
  readonly mayBeBlank: boolean;
  readonly hasFault: boolean;
  readonly hasLongNumbers: boolean;
  /** Whether Excel's matching finds in the column just the text that ours finds. */
  matchesAlike(wanted?: string): boolean;
}

/** Excel matches text in any letter case, and 007 as 7. */
const fold = (words: string) => (Number.isNaN(Number(words)) ? words.toLowerCase() : String(Number(words)));
/** Wildcards, operators and truth values, or more than Excel can match. */
const SPECIAL = /[*?~]|^[<>=#]|^(true|false)$|^.{256}/is;

/** Where each cell of a project is in its workbook. `from` is the table whose sheet the reference is written on. */
export class LiveBook {
  private readonly resolver: Resolver;
  private readonly laid: ReadonlyMap<string, LaidTable>;
  private readonly surveys = new Map<string, Survey>();

  constructor(resolver: Resolver, tables: readonly LaidTable[]) {
    this.resolver = resolver;
    this.laid = new Map(tables.map((each) => [each.table, each]));
  }

  /** Only a reference to the formula's own row, or to the row before, `moves` when it is filled down. */
  cell({ table, index }: RowOperand, column: string, from: Table, moves: boolean): Single {
    if (this.resolver.cellAt(table.name, index, column)?.fault) return FAILURE;
    const { at, prefix } = this.find(table, column, from);
    const name = moves ? `${columnLetters(at)}${index + 2}` : `$${columnLetters(at)}$${index + 2}`;
    return this.describe(table, column, piece(prefix + (isSingleTable(table.name) ? `$B$${at + 1}` : name)));
  }

  /** The cell at a position in a column, counting from 1. */
  pick(table: Table, column: string, from: Table, position: Code): Single {
    return this.describe(table, column, call('INDEX', this.range(table, column, from), position));
  }

  range(table: Table, column: string, from: Table, first = 0, last = Number.POSITIVE_INFINITY): Code {
    const { at, prefix, count } = this.find(table, column, from);
    if (this.survey(table, column).hasFault) refuse(messages.hasError);
    const letters = columnLetters(at);
    return piece(`${prefix}$${letters}$${first + 2}:$${letters}$${Math.max(0, Math.min(last, count - 1)) + 2}`);
  }

  survey(table: Table, column: string): Survey {
    const id = `${table.name}.${column}`;
    const survey = this.surveys.get(id) ?? this.surveyAfresh(table, column);
    this.surveys.set(id, survey);
    return survey;
  }

  private surveyAfresh(table: Table, column: string): Survey {
    const { at } = this.find(table, column, table);
    const rows = this.resolver.storedRows(table.name);
    const values = rows.map(({ key }, index) => (at === 0 ? key : this.laid.get(table.name)?.shown[index]?.[at - 1]));
    const cells = rows.map((_, index) => this.resolver.cellAt(table.name, index, column));
    const kind = table.columns.get(column)?.type ?? 'text';
    if (kind === 'list' || kind === 'raw') refuse(messages.list);
    const type = kind === 'boolean' ? kind : ['number', 'integer', 'rule'].includes(kind) ? 'number' : 'text';
    const words = new Set(
      values.filter((value, index): value is string => typeof value === 'string' && !cells[index]?.fault),
    );
    const folded = new Set([...words].map(fold));
    const isPlain = folded.size === words.size && ![...words].some((each) => SPECIAL.test(each));
    return {
      type,
      mayBeBlank:
        values.includes(null) || (type !== 'boolean' && cells.some((cell) => /\bblank\b/i.test(cell?.formula ?? ''))),
      hasFault: cells.some((cell) => cell?.fault),
      hasLongNumbers: type === 'number' && kind !== 'rule' && words.size > 0,
      matchesAlike: (wanted) =>
        isPlain && (wanted === undefined || words.has(wanted) || !(folded.has(fold(wanted)) || SPECIAL.test(wanted))),
    };
  }

  private describe(table: Table, column: string, code: Code): Single {
    const { type, mayBeBlank, hasLongNumbers } = this.survey(table, column);
    const target = this.resolver.schema.tables.get(table.columns.get(column)?.target ?? '');
    const value = { ...single(type, code), mayBeBlank, target };
    if (!hasLongNumbers) return value;
    const number = call('VALUE', code);
    return { ...value, code: mayBeBlank ? call('IF', isEmpty(value), EMPTY, number) : number };
  }

  private find(table: Table, column: string, from: Table) {
    const laid = this.laid.get(table.name) ?? refuse(messages.notExported);
    const at = laid.columns.indexOf(column) + 1;
    if (at === 0 && column !== 'key') refuse(messages.list);
    // Quoted always, since a name such as Q1 or RC would be read as a cell.
    const prefix = table.name === from.name ? '' : `'${laid.sheet.replaceAll("'", "''")}'!`;
    return { at, prefix, count: laid.shown.length };
  }
}
