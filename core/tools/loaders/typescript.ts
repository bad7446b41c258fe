/// <reference path="./raw-imports.d.ts" />

import chosenFiles from '../../runtime/chosen-files.ts?raw';
import expression from '../../runtime/expression.ts?raw';
import languages from '../../runtime/languages.ts?raw';
import migrations from '../../runtime/migrations.ts?raw';
import operations from '../../runtime/operations.ts?raw';
import packFiles from '../../runtime/pack-files.ts?raw';
import sha256 from '../../runtime/sha256.ts?raw';
import variants from '../../runtime/variants.ts?raw';
import misfits from '../pack/misfits.ts?raw';
import { type FieldShape, SETTINGS } from '../pack/shape.ts';
import { toExpected } from './expected.ts';
import linkTables from './link-tables.ts?raw';
import { type NamedFile, quote, toCamelCase, toOneLine } from './names.ts';

/** The loader is one file with no imports. It takes in the runtime's own source, so that the two cannot differ. */
const SUPPORT = [
  sha256,
  packFiles,
  languages,
  variants,
  chosenFiles,
  migrations,
  operations,
  expression,
  misfits,
  linkTables,
]
  .map((source) => source.replace(/^import [^;]+;\s*/gm, ''))
  .map((source) =>
    source.replace(
      /^export (?!(class|type|interface) (PackError|PackErrorCode|ReadFile|Table|PackBase|PackInfo|LoadOptions)\b)/gm,
      '',
    ),
  )
  .join('\n');

function printComment(words: string, indent = ''): string {
  const line = toOneLine(words).replaceAll('*/', '*\\/').replaceAll('@', '\\@');
  return line === '' ? '' : `${indent}/** ${line} */\n`;
}

function printItemType({ type, target, choices, inputs = [] }: FieldShape, files: readonly NamedFile[]): string {
  if (type === 'rule') return `((${inputs.map((input) => `${input}: number`).join(', ')}) => number)`;
  if (choices?.length) return `(${choices.map(quote).join(' | ')})`;
  const plain = { number: 'number', integer: 'number', text: 'string', boolean: 'boolean', json: 'unknown' }[type];
  return files.find(({ name }) => name === target)?.rowType ?? plain;
}

function printField(field: FieldShape, files: readonly NamedFile[]): string {
  let type = printItemType(field, files);
  for (let depth = field.depth ?? 0; depth > 0; depth--) type = `ReadonlyArray<${type}>`;
  const name = /^[a-z]\w*$/i.test(field.name) ? field.name : quote(field.name);
  return `${printComment(field.description, '  ')}  readonly ${name}: ${type}${field.isNullable ? ' | null' : ''};\n`;
}

function printRowType({ name, rowType, description, fields }: NamedFile, files: readonly NamedFile[]): string {
  const keys = name === SETTINGS ? '' : '  readonly key: string;\n  readonly formerKeys?: ReadonlyArray<string>;\n';
  const body = fields.map((field) => printField(field, files)).join('');
  return `${printComment(description)}export interface ${rowType} {\n${keys}${body}}\n`;
}

function printLinks(file: NamedFile): string {
  return `  ${quote({ member: toCamelCase(file.member), ...toExpected(file) })},\n`;
}

export function generateTypeScript(files: readonly NamedFile[], schema: string): string {
  const members = files.map(
    ({ name, member, rowType }) =>
      `  readonly ${toCamelCase(member)}: ${name === SETTINGS ? rowType : `Table<${rowType}>`};\n`,
  );
  const slotType = files.find(({ name }) => name === 'tables/slots')?.rowType ?? 'never';
  return `
/** The tables, columns and types that this loader was made for. */
export const SCHEMA = ${quote(schema)};

/** Reads a pack and checks its format, every hash, and that it has what these types promise. Rejects with a \`PackError\`. */
export async function loadPack(read: ReadFile, options: LoadOptions = {}): Promise<Pack> {
  const stored = await readChosenFiles(read, options, SCHEMA);
  // A patch that comes as text has no hash to vouch for it.
  if (!stored.isKnown || options.patch) requireFit(stored, LINKS, stored.isKnown ? 'variant' : 'schema');
  return linkTables(stored, LINKS) as Pack;
}

export interface Pack extends PackBase<Pack, ${slotType}> {
${members.join('')}}

${files.map((file) => printRowType(file, files)).join('\n')}
const LINKS: readonly LinkedFile[] = [
${files.map(printLinks).join('')}];

${SUPPORT}`;
}
