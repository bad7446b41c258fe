import { findNodeAtLocation, type JSONPath, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import { messages } from './messages.ts';
import type { Json } from './project.ts';

export const MAX_JSON_DEPTH = 32;

const DETAILS: Readonly<Record<string, Text>> = {
  ValueExpected: messages.valueExpected,
  PropertyNameExpected: messages.nameExpected,
  ColonExpected: messages.symbolExpected({ symbol: ':' }),
  CommaExpected: messages.symbolExpected({ symbol: ',' }),
  CloseBraceExpected: messages.symbolExpected({ symbol: '}' }),
  CloseBracketExpected: messages.symbolExpected({ symbol: ']' }),
  EndOfFileExpected: messages.endExpected,
  InvalidCommentToken: messages.badComment,
  UnexpectedEndOfString: messages.badText,
  InvalidUnicode: messages.badText,
  InvalidEscapeCharacter: messages.badText,
  InvalidCharacter: messages.badText,
};

export function findLineAndColumn(source: string, offset: number): { line: number; column: number } {
  const lines = source.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

function failAtOffset(file: string, source: string, offset: number, reason: Text): Failure {
  const place = { file, ...findLineAndColumn(source, offset) };
  return new Failure(messages.atPlace({ ...place, reason }), place);
}

/** A failure at the value that `path` leads to, in JSON that parsed. */
export function failAtPath(file: string, source: string, path: JSONPath, reason: Text): Failure {
  const tree = parseTree(source);
  return failAtOffset(file, source, (tree && findNodeAtLocation(tree, path)?.offset) ?? 0, reason);
}

/** How many fields are written in JSON that parsed: each has a colon outside the quotes. */
function countWrittenFields(source: string): number {
  let count = 0;
  let isQuoted = false;
  for (let at = 0; at < source.length; at++) {
    const character = source[at];
    if (character === '"') isQuoted = !isQuoted;
    else if (character === '\\') at++;
    else if (character === ':' && !isQuoted) count++;
  }
  return count;
}

/** How many fields a value holds throughout. NaN if it is nested too deeply, or a number in it has overflowed. */
function countKeptFields(value: unknown, depth = 1): number {
  if (typeof value === 'number' && !Number.isFinite(value)) return Number.NaN;
  if (typeof value !== 'object' || value === null) return 0;
  if (depth > MAX_JSON_DEPTH) return Number.NaN;
  const items = Object.values(value);
  let count = Array.isArray(value) ? 0 : items.length;
  for (const item of items) count += countKeptFields(item, depth + 1);
  return count;
}

/** Parses strict JSON. Whatever saving could not write back, such as a repeated field, fails with its line and column. */
export function parseJson(file: string, source: string): Json {
  let value: Json;
  try {
    value = JSON.parse(source);
  } catch {
    return failOnJson(file, source);
  }
  return countKeptFields(value) === countWrittenFields(source) ? value : failOnJson(file, source);
}

/** Finds the first thing wrong. This parser knows places, but is too slow for every file. */
function failOnJson(file: string, source: string): never {
  const fail = (offset: number, reason: Text): never => {
    throw failAtOffset(file, source, offset, reason);
  };
  if (source.trim() === '') fail(0, messages.emptyFile);
  const open: Set<string>[] = [];
  const enter = (offset: number) => {
    if (open.push(new Set()) > MAX_JSON_DEPTH) fail(offset, messages.tooDeep({ limit: MAX_JSON_DEPTH }));
  };
  const leave = () => void open.pop();
  visit(
    source,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty: (name, offset) => {
        if (open.at(-1)?.has(name)) fail(offset, messages.repeatedField({ name }));
        open.at(-1)?.add(name);
      },
      onLiteralValue: (value, offset) => {
        if (typeof value === 'number' && !Number.isFinite(value)) fail(offset, messages.hugeNumber);
      },
      onError: (code, offset) => {
        const marker = source.search(/^<{7}(?: |$)/m);
        if (marker >= 0) fail(marker, messages.conflictMarker);
        fail(offset, messages.brokenJson({ detail: DETAILS[printParseErrorCode(code)] ?? messages.badSymbol }));
      },
    },
    { disallowComments: true },
  );
  return fail(0, messages.brokenJson({ detail: messages.badSymbol }));
}

/** A cell's value written as JSON. Undefined if it is not JSON, or if the file that held it could not be read again. */
export function parseCellJson(written: string): Json | undefined {
  try {
    const value: Json = JSON.parse(written);
    // Tried at the depth at which a file would hold it.
    parseJson('', `[[[${written}]]]`);
    return value;
  } catch {
    return undefined;
  }
}

/** JSON on one line, spaced for reading. */
export function printInline(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(printInline).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  return printFields(Object.entries(value));
}

export function printFields(fields: readonly (readonly [string, Json | undefined])[]): string {
  const printed: string[] = [];
  for (const [name, value] of fields)
    if (value !== undefined) printed.push(`${JSON.stringify(name)}: ${printInline(value)}`);
  return printed.length === 0 ? '{}' : `{ ${printed.join(', ')} }`;
}
