import { type Text, verbatim } from '#core/base/text/text.ts';
import { findChildTable } from '#core/engine/formula/evaluate.ts';
import type { Span } from '#core/engine/formula/fault.ts';
import { signatureOf } from '#core/engine/formula/function.ts';
import { type Token, tokenize } from '#core/engine/formula/tokens.ts';
import type { Address } from '#core/engine/project/address.ts';
import { findMentions, findShape, type Site } from '#core/engine/references/mentions.ts';
import { quoteText, spellRow } from '#core/engine/references/respell.ts';
import { siteOf } from '#core/engine/references/site.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Table } from '#core/engine/schema/descriptor.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { closeBrackets, findObjectStart } from './brackets.ts';
import { messages } from './messages.ts';

export interface Completion extends Span {
  readonly kind: 'input' | 'column' | 'setting' | 'table' | 'row' | 'function' | 'curve' | 'word';
  readonly name: string;
  /** What takes the place of the span. */
  readonly insert: string;
  readonly label: Text;
  readonly description?: Text;
}

type Offer = Omit<Completion, keyof Span | 'insert'> & Partial<Completion>;

const MAX_ROWS_OFFERED = 500;

/** What could be written at `offset` of a half-typed formula, the nearest meanings first. */
export function listCompletions(
  resolver: Resolver,
  at: Address | undefined,
  source: string,
  offset: number,
): Completion[] {
  const site = siteOf(resolver, at);
  const tokens = tokenize(source).filter(({ start }) => start < offset);
  const last = tokens.at(-1);
  const isInText = last?.kind === 'unclosed' || (last?.kind === 'text' && offset < last.end);
  if (last && isInText) return completeKey(resolver, site, source, last, offset);
  if (last && last.end >= offset && last.kind !== 'name' && last.kind !== 'symbol') return [];

  const word = last?.kind === 'name' && last.end >= offset ? tokens.pop() : undefined;
  const span = { start: word?.start ?? offset, end: word?.end ?? offset };
  const dot = tokens.at(-1)?.kind === 'symbol' && tokens.at(-1)?.text === '.' ? tokens.pop() : undefined;
  const offers = dot
    ? listMembers(resolver, site, source.slice(findObjectStart(tokens), dot.start), dot, word?.text ?? '')
    : listNames(resolver, site);
  const seen = new Set<string>();
  return offers
    .map((offer) => ({ insert: offer.name, ...span, ...offer }))
    .filter(({ insert }) => !seen.has(insert) && seen.add(insert));
}

function listColumns(table: Table, kind: 'column' | 'setting'): Offer[] {
  return [...table.columns.values()].map(({ name, label, description, inputs }) => ({
    kind,
    name,
    label,
    description,
    insert: inputs ? `${name}(` : name,
  }));
}

function listRowColumns(table: Table): Offer[] {
  if (table.name === 'settings' || table.name === 'project') return listColumns(table, 'setting');
  const implicit = (['key', 'index', 'position'] as const).map(
    (name): Offer => ({ kind: 'column', name, label: messages[name] }),
  );
  return [...listColumns(table, 'column'), ...implicit];
}

function listNames(resolver: Resolver, { schema, table, column }: Site): Offer[] {
  const settings = schema.tables.get('settings');
  const words = table && table.name !== 'settings' ? (['prev', 'this'] as const) : [];
  return [
    ...(column?.inputs ?? []).map((name): Offer => ({ kind: 'input', name, label: messages.input })),
    ...(table ? listRowColumns(table) : []),
    ...words.map((name): Offer => ({ kind: 'word', name, label: messages[name] })),
    ...(settings ? listColumns(settings, 'setting') : []),
    ...resolver
      .keys('curves')
      .map((name): Offer => ({ kind: 'curve', name, insert: `${name}(`, label: messages.curve })),
    ...[...schema.functions.values()].map(
      (fn): Offer => ({
        kind: 'function',
        name: fn.name,
        insert: `${fn.name}(`,
        label: verbatim(signatureOf(fn).slice(fn.name.length)),
        description: fn.description,
      }),
    ),
    ...[...schema.tables.values()].map(
      ({ name, label, description }): Offer => ({ kind: 'table', name, label, description }),
    ),
  ];
}

function listMembers(resolver: Resolver, site: Site, object: string, dot: Token, typed: string): Offer[] {
  const shape = findShape(object, site);
  if (!shape || shape.kind === 'keys') return [];
  const { table } = shape;
  const others =
    shape.kind === 'table'
      ? listRows(resolver, table.name, typed).map((row) => {
          const insert = spellRow(site, { table: table.name, key: row.name });
          return insert.startsWith('.') ? row : { ...row, insert, start: dot.start };
        })
      : [...site.schema.tables.values()]
          .filter(({ name }) => findChildTable(site.schema, table, name))
          .map(({ name, label, description }): Offer => ({ kind: 'table', name, label, description }));
  return [...listRowColumns(table), ...others];
}

function listRows(resolver: Resolver, table: string, typed: string): Offer[] {
  const keys = resolver.storedRows(table).map(({ key }) => key);
  const likely =
    keys.length > MAX_ROWS_OFFERED ? keys.filter((key) => key.toLowerCase().includes(typed.toLowerCase())) : keys;
  return likely
    .slice(0, MAX_ROWS_OFFERED)
    .map((name) => ({ kind: 'row', name, label: verbatim(nameOfRow(resolver, table, name)) }));
}

/** Inside quotes, the keys of whichever table a key in that place would belong to. */
function completeKey(resolver: Resolver, site: Site, source: string, token: Token, offset: number): Completion[] {
  const { start } = token;
  const end = token.kind === 'text' ? token.end : offset;
  const head = `${source.slice(0, start)}"?"`;
  const mention = [head + source.slice(end), head]
    .flatMap((draft) => findMentions(closeBrackets(draft), site))
    .find((found) => found.start === start);
  if (!mention) return [];
  return listRows(resolver, mention.target.table, source.slice(start + 1, offset)).map((row) => ({
    ...row,
    insert: quoteText(row.name),
    start,
    end,
  }));
}
