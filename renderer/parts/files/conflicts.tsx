import { useState } from 'react';
import type { Text } from '#core/base/text/text.ts';
import { parseAddress } from '#core/engine/project/address.ts';
import { findRow, type Project, type Row } from '#core/engine/project/project.ts';
import { describePlace } from '#core/engine/typing/place-names.ts';
import { createDescriber } from '#core/tools/diff/describe.ts';
import { describeStored } from '#core/tools/grid/stored-words.ts';
import { type Choice, canKeepBoth } from '#core/tools/merge/conflict.ts';
import { type Conflict, mergeProjects, type Side } from '#core/tools/merge/merge-projects.ts';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';

const SIDES = ['ours', 'theirs'] as const;
const MAX_LISTED = 200;

type Choose = (conflict: Conflict) => Choice;

/** What the dialog and its two sides are called. */
type Wording = Readonly<Record<'title' | Side, Text>>;

const AGAINST_DISK: Wording = { title: messages.conflictTitle, ours: messages.mine, theirs: messages.onDisk };

/** Merge after merge can leave one cell with several conflicts. */
const identify = ({ address, theirs }: Conflict) => `${address} ${JSON.stringify(theirs)}`;

function describeCells(address: string, { name, ...cells }: Row): string {
  const { project } = getResolver();
  const describe = createDescriber(project, project, getLanguage());
  const { to } = describe({ kind: 'added', address, from: null, to: cells });
  return [typeof name === 'string' ? name : '', to].filter(Boolean).join(' · ') || t(messages.blank);
}

function describeSide(conflict: Conflict, side: Side): string {
  const value = conflict[side];
  if (canKeepBoth(conflict)) return describeCells(conflict.address, value as Row);
  const { table, key = '', column } = parseAddress(conflict.address);
  if (column === undefined) return t(value ? messages.rowChanged : messages.rowRemoved);
  if (value === undefined || value === null) return t(messages.blank);
  const resolver = getResolver();
  const described = resolver.schema.tables.get(table)?.columns.get(column);
  const home = { resolver, table, column: described, row: findRow(resolver.project, table, key) };
  const describe = (each: Side) => describeStored(home, conflict[each] ?? null, getLanguage());
  // Rounding, or a name that two rows share, must not make the sides look alike.
  return describe('ours') === describe('theirs') ? JSON.stringify(value) : describe(side);
}

interface ConflictDialogProps {
  conflicts: readonly Conflict[];
  wording: Wording;
  onDone(choose: Choose): void;
}

function ConflictDialog({ conflicts, wording, onDone }: ConflictDialogProps) {
  const [{ usual, chosen }, setChoices] = useState({ usual: 'both' as Choice, chosen: new Map<string, Choice>() });
  const choose: Choose = (conflict) =>
    chosen.get(identify(conflict)) ?? (usual === 'both' && !canKeepBoth(conflict) ? 'ours' : usual);
  const pick = (conflict: Conflict, choice: Choice, words: string) => (
    <label className="checkbox">
      <input
        type="radio"
        name={identify(conflict)}
        checked={choose(conflict) === choice}
        onChange={() => setChoices({ usual, chosen: new Map(chosen).set(identify(conflict), choice) })}
      />
      {words}
    </label>
  );
  const offersBoth = conflicts.some(canKeepBoth);
  return (
    <Dialog
      title={wording.title}
      description={messages.conflictHint}
      size="wide"
      submit={{ label: messages.keepChosen, onSubmit: () => onDone(choose) }}
    >
      <table className="report conflicts">
        <thead>
          <tr>
            <th>{t(messages.where)}</th>
            {SIDES.map((side) => (
              <th key={side}>
                <label className="checkbox">
                  <input
                    type="radio"
                    name="all"
                    checked={conflicts.every((conflict) => choose(conflict) === side)}
                    onChange={() => setChoices({ usual: side, chosen: new Map() })}
                  />
                  {t(wording[side])}
                </label>
              </th>
            ))}
            {offersBoth && <th>{t(messages.bothRows)}</th>}
          </tr>
        </thead>
        <tbody>
          {conflicts.slice(0, MAX_LISTED).map((conflict) => (
            <tr key={identify(conflict)}>
              <th title={conflict.address}>
                {t(describePlace(getResolver(), conflict.address))}
                {canKeepBoth(conflict) && (
                  <div className="muted">{t(messages.sharedKey({ key: (conflict.ours as Row).key }))}</div>
                )}
              </th>
              {SIDES.map((side) => (
                <td key={side}>{pick(conflict, side, describeSide(conflict, side))}</td>
              ))}
              {offersBoth && <td>{canKeepBoth(conflict) && pick(conflict, 'both', t(messages.keepBoth))}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {conflicts.length > MAX_LISTED && (
        <p className="muted">{t(messages.moreConflicts({ count: conflicts.length - MAX_LISTED }))}</p>
      )}
    </Dialog>
  );
}

/** Lets the designer pick a side for each conflict. Nothing, if they cancel. */
export function askSides(conflicts: readonly Conflict[], wording: Wording): Promise<Choose | undefined> {
  return openDialog<Choose>((close) => <ConflictDialog conflicts={conflicts} wording={wording} onDone={close} />);
}

/** Merges the designer's edits with another version, and lets them settle any conflicts. Nothing, if they cancel. */
export async function mergeAsking(
  base: Project,
  mine: Project,
  other: Project,
  wording = AGAINST_DISK,
): Promise<Project | undefined> {
  const { project, conflicts } = mergeProjects(base, mine, other);
  if (conflicts.length === 0) return project;
  const choose = await askSides(conflicts, wording);
  return choose && mergeProjects(base, mine, other, choose).project;
}
