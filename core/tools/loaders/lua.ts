/// <reference path="./raw-imports.d.ts" />
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { type FieldShape, SETTINGS } from '../pack/shape.ts';
import { toExpected } from './expected.ts';
import errors from './lua/errors.lua?raw';
import fit from './lua/fit.lua?raw';
import json from './lua/json.lua?raw';
import languages from './lua/languages.lua?raw';
import link from './lua/link.lua?raw';
import load from './lua/load.lua?raw';
import rows from './lua/rows.lua?raw';
import rule from './lua/rule.lua?raw';
import sha256 from './lua/sha256.lua?raw';
import variants from './lua/variants.lua?raw';
import { type NamedFile, toCamelCase, toOneLine } from './names.ts';

/** They make one chunk, in which each sees the locals of those before it. */
const SUPPORT = [errors, json, sha256, rule, rows, fit, languages, variants, link, load].join('\n');

const KEYWORDS = new Set(
  'and break do else elseif end false for function global goto if in local nil not or repeat return then true until while'.split(
    ' ',
  ),
);
/** In an annotation, these would be read as a field's scope. */
const SCOPES = new Set(['public', 'private', 'protected', 'package']);

/** Lua 5.1 has no escape but that of a byte in decimal. */
function quoteLua(text: string): string {
  const toEscapes = (letter: string) =>
    Array.from(utf8ToBytes(letter), (byte) => `\\${String(byte).padStart(3, '0')}`).join('');
  return `"${text.replace(/["\\\p{C}\p{Zl}\p{Zp}]/gu, toEscapes)}"`;
}

/** A designer's name is only ever a key of a table, never a variable. */
function printKey(name: string): string {
  return /^[a-z_]\w*$/i.test(name) && !KEYWORDS.has(name) && !SCOPES.has(name) ? name : `[${quoteLua(name)}]`;
}

function printValue(value: unknown): string {
  if (typeof value === 'string') return quoteLua(value);
  if (typeof value !== 'object' || value === null) return String(value);
  const items = Array.isArray(value)
    ? value.map(printValue)
    : Object.entries(value).flatMap(([name, item]) => (item === undefined ? [] : `${name} = ${printValue(item)}`));
  return `{ ${items.join(', ')} }`;
}

function printComment(words: string): string[] {
  const line = toOneLine(words).replaceAll('@', '\\@');
  return line === '' ? [] : [`--- ${line}`];
}

const nameClass = ({ rowType }: NamedFile) => `Idlewright.${rowType}`;

function printItemType({ type, target, choices, inputs = [] }: FieldShape, files: readonly NamedFile[]): string {
  if (type === 'rule') return `(fun(${inputs.map((input) => `${input}: number`).join(', ')}): number)`;
  if (choices?.length) return `(${choices.map(quoteLua).join('|')})`;
  const linked = files.find(({ name }) => name === target);
  const plain = { number: 'number', integer: 'integer', text: 'string', boolean: 'boolean', json: 'any' }[type];
  return linked ? nameClass(linked) : plain;
}

function printRowClass(file: NamedFile, files: readonly NamedFile[]): string {
  return [
    ...printComment(file.description),
    `---@class ${nameClass(file)}`,
    ...(file.name === SETTINGS ? [] : ['---@field key string', '---@field formerKeys string[]?']),
    ...file.fields.flatMap((field) => {
      const type = printItemType(field, files) + '[]'.repeat(field.depth ?? 0) + (field.isNullable ? '?' : '');
      return [...printComment(field.description), `---@field ${printKey(field.name)} ${type}`];
    }),
  ].join('\n');
}

export function generateLua(files: readonly NamedFile[], schema: string): string {
  const members = files.map((file) => {
    const type = file.name === SETTINGS ? nameClass(file) : `Idlewright.Table<${nameClass(file)}>`;
    return `---@field ${printKey(toCamelCase(file.member))} ${type}`;
  });
  const slots = files.find(({ name }) => name === 'tables/slots');
  return `
---@class Idlewright.Pack
---@field release string Names the content. A save records it.
---@field packInfo Idlewright.PackInfo Its side, language and variant.
---@field slotById fun(self, id: integer): ${slots ? `${nameClass(slots)}?` : 'nil'}
--- The pack as one slot's overrides make it.
---@field inSlot fun(self, slot: string): Idlewright.Pack
--- Where a slot ID of an earlier release leads, and whether the player starts afresh there.
---@field migrateSlotId fun(self, release: string, id: integer): integer, boolean
---@field migrateKey fun(self, release: string, table: string, key: string): string
--- Works out the test vectors of the rules on this device, and gives the keys of those that come out otherwise.
---@field checkRules fun(self): string[]
${members.join('\n')}

${files.map((file) => printRowClass(file, files)).join('\n\n')}

--- The tables, columns and types that this loader was made for.
local SCHEMA = ${quoteLua(schema)}

local FILES = {
${files.map((file) => `  ${printValue({ member: toCamelCase(file.member), ...toExpected(file) })},\n`).join('')}}

${SUPPORT}`;
}
