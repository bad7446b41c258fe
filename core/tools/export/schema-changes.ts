import type { Text } from '#core/base/text/text.ts';
import { isSameJson, type Json } from '#core/engine/project/project.ts';
import type { LoaderShape } from '../pack/loader-shape.ts';
import { shortRelease } from '../pack/manifest.ts';
import { type ExpectedField, findMisfits } from '../pack/misfits.ts';
import type { ListedPack, ParsedPack } from '../pack/open-pack.ts';
import { messages } from './messages.ts';

export interface SchemaChange {
  /** A loader takes an addition. It takes what is `tolerated` for as long as every value fits its types. */
  readonly kind: 'addition' | 'tolerated' | 'breaking';
  readonly file: string;
  /** Missing when it is the whole file. */
  readonly column?: string | undefined;
  readonly message: Text;
}

/** How a pack differs from what a game expects that was built with an earlier one. */
export interface SchemaComparison {
  /** Of the earlier pack. */
  readonly release: string;
  readonly isShipped: boolean;
  /** Its loader takes no other schema at all. */
  readonly isStrict: boolean;
  readonly isRefused: boolean;
  /** The breaking ones first. */
  readonly changes: readonly SchemaChange[];
}

const KINDS = ['breaking', 'tolerated', 'addition'];

function describeDifference(before: ExpectedField, after: ExpectedField | undefined): Text | undefined {
  if (!after) return messages.columnGone;
  const isRetyped = before.type !== after.type || before.depth !== after.depth || !before.choices !== !after.choices;
  if (isRetyped) return messages.otherType;
  if (before.target !== after.target) return messages.otherTarget;
  const choices = after.choices?.filter((choice) => !before.choices?.includes(choice)) ?? [];
  if (choices.length > 0) return messages.newChoices({ count: choices.length, choices: choices.join(', ') });
  if (after.isNullable && !before.isNullable) return messages.mayBeBlank;
  const [was, is] = [before, after].map((field) => ({ ...field, choices: field.choices?.toSorted() }) as Json);
  return isSameJson(was, is) ? undefined : messages.narrower;
}

function listChanges(before: LoaderShape, after: LoaderShape, next: ParsedPack): SchemaChange[] {
  const misfits = findMisfits(before.files, next.parsed);
  const judge = (file: string, column: string | undefined, message: Text, hasMoved = false): SchemaChange => {
    const isBreaking = hasMoved || misfits.some((misfit) => misfit.file === file && misfit.column === column);
    return { kind: isBreaking ? 'breaking' : 'tolerated', file, column, message };
  };
  const find = <Named extends { name: string }>(list: readonly Named[], name: string) =>
    list.find((each) => each.name === name);
  const changed = before.files.flatMap(({ name: file, fields }) => {
    const now = find(after.files, file);
    if (!now) return judge(file, undefined, messages.tableGone);
    return fields.flatMap((field) => {
      const heir = find(now.fields, field.name);
      const message = describeDifference(field, heir);
      const hasMoved = !!field.target && !!heir?.target && heir.target !== field.target;
      return message ? judge(file, field.name, message, hasMoved) : [];
    });
  });
  const added = after.files.flatMap(({ name: file, fields }): SchemaChange[] => {
    const old = find(before.files, file);
    if (!old) return [{ kind: 'addition', file, message: messages.newTable }];
    const fresh = fields.filter(({ name }) => !find(old.fields, name));
    return fresh.map(({ name }) => ({ kind: 'addition', file, column: name, message: messages.newColumn }));
  });
  return [...changed, ...added].sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}

/** Against what shipped to the same side, or else the last export. Nothing, if neither says what its loader expects. */
export function compareSchemas(
  next: ParsedPack,
  shipped?: ListedPack,
  last?: ListedPack,
): SchemaComparison | undefined {
  const [after] = next.shapes;
  for (const earlier of [shipped, last]) {
    const shapes = earlier?.shapes ?? [];
    const before = shapes.find(({ side }) => side === next.side) ?? shapes.find(({ side }) => !side);
    if (!earlier || !before || !after) continue;
    const [changes, isStrict] = [listChanges(before, after, next), !!before.isStrict];
    const isRefused = changes.some(({ kind }) => isStrict || kind === 'breaking');
    return { release: earlier.release, isShipped: earlier === shipped, isStrict, isRefused, changes };
  }
  return undefined;
}

export function summarizeSchemas({ release, isStrict, isRefused }: SchemaComparison): Text {
  const facts = { release: shortRelease({ release }) };
  if (!isRefused) return messages.loads(facts);
  return isStrict ? messages.refusedByOld(facts) : messages.refused(facts);
}
