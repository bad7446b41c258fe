import { useState } from 'react';
import { type Conflict, mergeProjects, type Side } from '#core/merge/merge-projects.ts';
import { parseAddress } from '#core/project/address.ts';
import { isFormula, type Project } from '#core/project/project.ts';
import { Dialog, openDialog } from '../controls/dialogs.tsx';
import { t } from '../state/appearance.ts';
import { messages } from './messages.ts';

const SIDES = ['ours', 'theirs'] as const;
const MAX_LISTED = 200;

type Choose = (conflict: Conflict) => Side;

function describeSide(conflict: Conflict, side: Side): string {
  const value = conflict[side];
  if (parseAddress(conflict.address).column === undefined) return t(value ? messages.rowChanged : messages.rowRemoved);
  if (value === undefined || value === null) return t(messages.blank);
  if (isFormula(value)) return `=${value.formula}`;
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function ConflictDialog({ conflicts, onDone }: { conflicts: readonly Conflict[]; onDone(choose: Choose): void }) {
  const [{ usual, chosen }, setChoices] = useState({ usual: 'ours' as Side, chosen: new Map<string, Side>() });
  const choose: Choose = ({ address }) => chosen.get(address) ?? usual;
  return (
    <Dialog
      title={messages.conflictTitle}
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
                  {t(side === 'ours' ? messages.mine : messages.onDisk)}
                </label>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {conflicts.slice(0, MAX_LISTED).map((conflict) => (
            <tr key={conflict.address}>
              <th>
                <code>{conflict.address}</code>
              </th>
              {SIDES.map((side) => (
                <td key={side}>
                  <label className="checkbox">
                    <input
                      type="radio"
                      name={conflict.address}
                      checked={choose(conflict) === side}
                      onChange={() => setChoices({ usual, chosen: new Map(chosen).set(conflict.address, side) })}
                    />
                    {describeSide(conflict, side)}
                  </label>
                </td>
              ))}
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

/** Merges the designer's edits with the disk's, and lets them settle any conflicts. Nothing, if they cancel. */
export async function mergeAsking(base: Project, mine: Project, onDisk: Project): Promise<Project | undefined> {
  const { project, conflicts } = mergeProjects(base, mine, onDisk);
  if (conflicts.length === 0) return project;
  const choose = await openDialog<Choose>((close) => <ConflictDialog conflicts={conflicts} onDone={close} />);
  return choose && mergeProjects(base, mine, onDisk, choose).project;
}
