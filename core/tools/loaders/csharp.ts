/// <reference path="./raw-imports.d.ts" />
import { type FieldShape, SETTINGS } from '../pack/shape.ts';
import { toExpected } from './expected.ts';
import { createNamer, type NamedFile, OBJECT_MEMBERS, quote, toOneLine, toPascalCase } from './names.ts';

const USINGS = /^using .+;\r?\n/gm;

/**
 * The C# that is the same for every project, by its path under `csharp/`. The files at the top make a loader, and
 * those in folders join it only in a package.
 */
export const CSHARP_SOURCES = Object.entries(
  import.meta.glob<string>('./csharp/**/*.cs', { query: '?raw', import: 'default', eager: true }),
).map(([path, text]) => ({ path: path.replace('./csharp/', ''), text }));

/** The C# type of each kind of value, and the method of `Cells` that reads it. */
const ITEMS = {
  number: ['double', 'Number'],
  integer: ['long', 'Integer'],
  boolean: ['bool', 'Boolean'],
  text: ['string', 'Text'],
  rule: ['Rule', 'Rule'],
  json: ['JToken', 'Json'],
} as const;

function printComment(words: string, indent: string): string[] {
  const line = toOneLine(words).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return line === '' ? [] : [`${indent}/// <summary>${line}</summary>`];
}

/** A field's type, and the expression that reads it. Nothing uses reflection, which IL2CPP would strip. */
function planReading({ name, type, depth = 0, isNullable }: FieldShape): { type: string; read: string } {
  const [item, method] = ITEMS[type];
  const cell = `cells[${quote(name)}]`;
  if (depth === 2)
    return { type: `IReadOnlyList<IReadOnlyList<${item}>>`, read: `cells.Lists<${item}>(${cell}, cells.${method})` };
  if (depth === 1) return { type: `IReadOnlyList<${item}>`, read: `cells.List<${item}>(${cell}, cells.${method})` };
  if (isNullable && ['number', 'integer', 'boolean'].includes(type))
    return { type: `${item}?`, read: `cells.Optional<${item}>(${cell}, cells.${method})` };
  return { type: item, read: `cells.${method}(${cell})` };
}

function describeField({ description, choices, inputs }: FieldShape): string {
  return [description, choices && `One of: ${choices.join(', ')}.`, inputs && `Takes ${inputs.join(', ')}.`]
    .filter(Boolean)
    .join(' ');
}

function printRowClass({ name, rowType, description, fields }: NamedFile, files: readonly NamedFile[]): string {
  const nameMember = createNamer([rowType, 'Key', 'FormerKeys', ...OBJECT_MEMBERS]);
  const members: string[] = [];
  const assignments: string[] = [];
  for (const field of fields) {
    const member = nameMember(toPascalCase(field.name));
    const target = files.find((file) => file.name === field.target);
    const stored = target ? nameMember(`${member}${field.depth ? 'Keys' : 'Key'}`) : member;
    const { type, read } = planReading(field);
    members.push(...printComment(describeField(field), '        '));
    if (target) {
      const [linkType, lookUp] = field.depth
        ? [`IReadOnlyList<${target.rowType}>`, 'GetAll']
        : [target.rowType, 'Find'];
      members.push(`        public ${linkType} ${member} => pack.${target.member}.${lookUp}(${stored});`);
    }
    members.push(`        public ${type} ${stored} { get; }`);
    assignments.push(`            ${stored} = ${read};`);
  }
  return [
    ...printComment(description, '    '),
    `    public sealed class ${rowType} : ${name === SETTINGS ? 'Record' : 'Row'}`,
    '    {',
    ...members,
    '',
    `        internal ${rowType}(Pack pack, Cells cells) : base(pack, cells)`,
    '        {',
    ...assignments,
    '        }',
    '    }',
  ].join('\n');
}

const SLOT_LOOKUP = `
        Dictionary<long, SlotsRow> slotsById;

        /// <summary>Null if no slot has the ID.</summary>
        public SlotsRow SlotById(long id)
        {
            slotsById = slotsById ?? Slots.ToDictionary(each => each.Id);
            SlotsRow slot;
            return slotsById.TryGetValue(id, out slot) ? slot : null;
        }
`;

/** The part of a loader that depends on the project. */
export function generateCSharpTypes(files: readonly NamedFile[], schema: string): string {
  const members = files.map(
    ({ name, member, rowType }) =>
      `        public ${name === SETTINGS ? rowType : `Table<${rowType}>`} ${member} { get; private set; }`,
  );
  const builds = files.map(({ name, member, rowType }) => {
    const rows = `stored.Rows(${quote(name)}, overrides).Select(cells => new ${rowType}(this, cells))`;
    return `            ${member} = ${name === SETTINGS ? `${rows}.Single()` : `new Table<${rowType}>(${quote(name)}, ${rows})`};`;
  });
  return `using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace Idlewright.Content
{
    public sealed partial class Pack
    {
        /// <summary>The tables, columns and types that this loader was made for.</summary>
        public const string Schema = ${quote(schema)};

        static readonly string[] expected =
        {
${files.map((file) => `            ${quote(JSON.stringify(toExpected(file)))},\n`).join('')}        };

${members.join('\n')}
${files.some(({ name }) => name === 'tables/slots') ? SLOT_LOOKUP : ''}
        void Build()
        {
${builds.join('\n')}
        }
    }

${files.map((file) => printRowClass(file, files)).join('\n\n')}
}
`;
}

export function generateCSharp(files: readonly NamedFile[], schema: string): string {
  const support = CSHARP_SOURCES.filter(({ path }) => !path.includes('/')).map(({ text }) => text);
  const sources = [generateCSharpTypes(files, schema), ...support];
  const usings = new Set(sources.flatMap((source) => source.match(USINGS) ?? []));
  return [...usings].sort().join('') + sources.map((source) => source.replace(USINGS, '')).join('');
}
