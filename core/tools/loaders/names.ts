import type { FileShape } from '../pack/shape.ts';

/** Letters that every C# and TypeScript compiler takes: Latin, Greek, Cyrillic, kana, Chinese and Hangul. */
const UNSAFE = /[^\wÀ-ÖØ-öø-ſΑ-ΡΣ-Ωα-ωА-яぁ-んァ-ヶ一-龥가-힣]/gu;

/** A name as an identifier. It never starts in lower case or with `_`, so it is never a keyword. */
export function toPascalCase(name: string): string {
  const safe = name.replace(UNSAFE, (letter) => `U${letter.codePointAt(0)?.toString(16)}`);
  return safe.replace(/^[a-z]/, (letter) => letter.toUpperCase()).replace(/^(?=[\d_]|$)/, 'X');
}

export const toCamelCase = (member: string) => member.replace(/^[A-Z]/, (letter) => letter.toLowerCase());

/** Gives out names, numbering any that is taken. */
export function createNamer(reserved: readonly string[]): (wanted: string) => string {
  const taken = new Set(reserved);
  return (wanted) => {
    let name = wanted;
    for (let copy = 2; taken.has(name); copy++) name = `${wanted}_${copy}`;
    taken.add(name);
    return name;
  };
}

/** JSON, which for a text is a literal of both C# and TypeScript. They also end a line at characters that JSON leaves as they are. */
export function quote(json: string | object): string {
  const toEscape = (letter: string) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(json).replace(/[\u0080-\u009f\u2028-\u202e\u2066-\u2069]/g, toEscape);
}

/** Words on one line, with nothing that hides or reorders the code around them. */
export function toOneLine(text: string): string {
  return text.replace(/[\s\p{C}]+/gu, ' ').trim();
}

/** What every C# object has. */
export const OBJECT_MEMBERS = [
  'Equals',
  'Finalize',
  'GetHashCode',
  'GetType',
  'MemberwiseClone',
  'ReferenceEquals',
  'ToString',
];

const PACK_MEMBERS = [
  'Pack',
  'Release',
  'Schema',
  'Load',
  'LoadAsync',
  'LoadFolder',
  'PackInfo',
  'InSlot',
  'SlotById',
  'MigrateSlotId',
  'MigrateKey',
  'CheckRules',
  'Build',
  'Then',
];

export interface NamedFile extends FileShape {
  /** The pack's property, in Pascal case. */
  readonly member: string;
  readonly rowType: string;
}

/** Built-in files are named first, so that no table of a designer's can take a name from them. */
export function nameFiles(files: readonly FileShape[]): NamedFile[] {
  const nameMember = createNamer([...PACK_MEMBERS, ...OBJECT_MEMBERS]);
  return files
    .toSorted((a, b) => Number(!!a.isCustom) - Number(!!b.isCustom))
    .map((file) => {
      const member = nameMember(
        file.name
          .replace(/^tables\//, '')
          .split('/')
          .map(toPascalCase)
          .join(''),
      );
      return { ...file, member, rowType: `${member}Row` };
    });
}
