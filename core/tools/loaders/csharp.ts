/// <reference path="./raw-imports.d.ts" />
import { type FieldShape, SETTINGS } from '../pack/shape.ts';
import packSource from './csharp/pack.cs?raw';
import ruleSource from './csharp/rule.cs?raw';
import tableSource from './csharp/table.cs?raw';
import { createNamer, type NamedFile, OBJECT_MEMBERS, quote, toOneLine, toPascalCase } from './names.ts';

const USINGS = /^using .+;\r?\n/gm;
const SUPPORT = [packSource, tableSource, ruleSource];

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

export function generateCSharp(files: readonly NamedFile[], schema: string): string {
  const usings = new Set(SUPPORT.flatMap((source) => source.match(USINGS) ?? []));
  const members = files.map(
    ({ name, member, rowType }) =>
      `        public ${name === SETTINGS ? rowType : `Table<${rowType}>`} ${member} { get; private set; }`,
  );
  const builds = files.map(({ name, member, rowType }) => {
    const rows = `readRows(${quote(name)}).Select(cells => new ${rowType}(this, cells))`;
    return `            ${member} = ${name === SETTINGS ? `${rows}.Single()` : `new Table<${rowType}>(${quote(name)}, ${rows})`};`;
  });
  return `${[...usings].sort().join('')}
namespace Idlewright.Content
{
    public sealed partial class Pack
    {
        /// <summary>The tables, columns and types that this loader was made for.</summary>
        public const string Schema = ${quote(schema)};

${members.join('\n')}
${files.some(({ name }) => name === 'tables/slots') ? SLOT_LOOKUP : ''}
        void Build()
        {
${builds.join('\n')}
        }
    }

${files.map((file) => printRowClass(file, files)).join('\n\n')}
}
${SUPPORT.map((source) => source.replace(USINGS, '')).join('')}`;
}
