import { hasColumn } from '../formula/evaluate.ts';
import type { Span } from '../formula/fault.ts';
import type { Address } from '../project/address.ts';
import { findMentions, isInput, type Mention, type Site } from './mentions.ts';

/** Says where each table, row and column has gone. What has not moved comes back as it is. */
export type Move = (address: Address) => Address;

export function quoteText(words: string): string {
  return `"${words.replaceAll('"', '""')}"`;
}

/** `.tea`, or `["green tea"]` for a key that a dot cannot take or that would be read as a column. */
export function spellRow({ schema }: Pick<Site, 'schema'>, { table, key = '' }: Address): string {
  const described = schema.tables.get(table);
  const isPlain = /^[\p{L}\p{N}_]+$/u.test(key) && !/[！-～]/.test(key) && !(described && hasColumn(described, key));
  return isPlain ? `.${key}` : `[${quoteText(key)}]`;
}

/**
 * Rewrites a formula so that it means at `site` what its mentions meant before the move, touching nothing else of it.
 * Gives nothing if there is no way to say that.
 */
export function respell(source: string, mentions: readonly Mention[], move: Move, site: Site): string | undefined {
  let respelled = source;
  for (const mention of mentions.toReversed()) {
    const edit = spellMention(source, mention, move(mention.target), site);
    if (edit) respelled = respelled.slice(0, edit.start) + edit.words + respelled.slice(edit.end);
  }
  const identify = (kind: string, { table, key, column }: Address) =>
    JSON.stringify([kind, table, kind === 'row' ? key : column]);
  const found = findMentions(respelled, site).map(({ kind, target }) => identify(kind, target));
  let next = 0;
  for (const { kind, target } of mentions) {
    next = found.indexOf(identify(kind, move(target)), next) + 1;
    if (next === 0) return undefined;
  }
  return respelled;
}

function spellMention(
  source: string,
  mention: Mention,
  to: Address,
  site: Site,
): (Span & { words: string }) | undefined {
  const { kind, form, target, start, end } = mention;
  if (kind === 'table') return to.table === target.table ? undefined : { start, end, words: to.table };
  if (kind === 'column') {
    const words = form === 'bare' ? spellColumn(to, mention, site) : (to.column ?? '');
    return words === target.column ? undefined : { start, end, words };
  }
  const key = to.key ?? '';
  if (form === 'member') {
    const words = spellRow(site, to);
    const dot = source.slice(0, start).trimEnd().length - 1;
    // A key that is also a column's name still means the row when another dot follows it.
    const isUnchanged = key === target.key && (words.startsWith('.') || /^\s*[.．]/.test(source.slice(end)));
    return isUnchanged ? undefined : { start: dot, end, words };
  }
  if (key === target.key) return undefined;
  return { start, end, words: form === 'curve' ? key : quoteText(`${mention.prefix ?? ''}${key}`) };
}

/** A name on its own is written in full once something nearer has the same name. */
function spellColumn({ column: name = '' }: Address, { isOwnRow }: Mention, { table, column }: Site): string {
  if (isOwnRow) return isInput(column, name) ? `this.${name}` : name;
  return isInput(column, name) || (table && hasColumn(table, name)) ? `settings.${name}` : name;
}
