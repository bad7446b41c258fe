import { useState } from 'react';
import { undo } from '#core/engine/edits/history.ts';
import type { Project } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { findRenumberings, type Renumbering, readEncoding } from '#core/game/progression/ids.ts';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { Checkbox } from '#renderer/base/controls/fields.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { getResolver, useProjectStore } from '#renderer/base/state/project.ts';
import { notify } from '#renderer/base/state/toasts.ts';
import { messages } from './messages.ts';

const MAX_LISTED = 1000;
const MAX_IN_MESSAGE = 6;
const MAX_STEPS_BACK = 20;

/** Each opening of a project has a resolver of its own, so the answer is forgotten when it closes. */
const unasked = new WeakSet<Resolver>();

/** A bad stride leaves no IDs, so mending it to a new value is compared with the last state that had some. */
function findLastNumbered(before: Project): Resolver {
  let { history, resolver } = useProjectStore.getState();
  if (resolver.project !== before) resolver = new Resolver(before);
  if (!resolver.schema.tables.has('slots')) return resolver;
  for (let step = 0; step < MAX_STEPS_BACK && !readEncoding(resolver); step++) {
    history = undo(history);
    resolver = new Resolver(history.project);
  }
  return resolver;
}

/** Shows which IDs an edit would change, whichever editor it comes from, and lets the designer call it off. */
export function guardIds(before: Project, after: Project): Promise<boolean> | undefined {
  const resolver = findLastNumbered(before);
  const changes = findRenumberings(resolver, after);
  if (changes.length === 0) return undefined;
  // Trying templates is everyday work, and moves no save.
  const isOnlyTemplates = changes.every(({ from, to }) => from === to);
  if (isOnlyTemplates || unasked.has(getResolver())) {
    const ids =
      changes
        .slice(0, MAX_IN_MESSAGE)
        .map(({ from }) => from)
        .join(', ') + (changes.length > MAX_IN_MESSAGE ? '…' : '');
    const words = isOnlyTemplates ? messages.otherRestaurants : messages.renumbered;
    notify(words({ count: changes.length, ids }), { replaces: 'renumbered' });
    return undefined;
  }
  return openDialog<true>((close) => (
    <RenumberingDialog changes={changes} before={resolver} after={new Resolver(after)} onAccept={() => close(true)} />
  )).then((answer) => answer ?? false);
}

interface RenumberingDialogProps {
  changes: readonly Renumbering[];
  before: Resolver;
  after: Resolver;
  onAccept(): void;
}

function RenumberingDialog({ changes, before, after, onAccept }: RenumberingDialogProps) {
  const [stopsAsking, setStopsAsking] = useState(false);
  const gatesAt = (slot: string) =>
    after.keys('gates').flatMap((key) => (after.cell('gates', key, 'slot')?.value === slot ? key : []));
  const isOnlyRemoval = changes.every(({ to }) => to === undefined);
  const onSubmit = () => {
    if (stopsAsking) unasked.add(getResolver());
    onAccept();
  };
  return (
    <Dialog
      title={(isOnlyRemoval ? messages.willRemove : messages.willRenumber)({ count: changes.length })}
      description={messages.savesHoldIds}
      size="wide"
      submit={{ label: isOnlyRemoval ? messages.goOn : messages.renumber, onSubmit }}
    >
      <Checkbox label={messages.stopAsking} checked={stopsAsking} onChange={setStopsAsking} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section className="id-changes scroll" aria-label={t(messages.changedIds)} tabIndex={0}>
        <table className="report">
          <thead>
            <tr>
              <th>{t(messages.slot)}</th>
              <th className="number">{t(messages.oldId)}</th>
              <th className="number">{t(messages.newId)}</th>
              <th>{t(messages.oldIdWillMean)}</th>
            </tr>
          </thead>
          <tbody>
            {changes.slice(0, MAX_LISTED).map(({ slot, from, to, heir }) => (
              <tr key={slot.key}>
                <th scope="row">
                  {slot.name} <span className="muted">{nameOfRow(before, 'cities', slot.city)}</span>
                  {gatesAt(slot.key).map((gate) => (
                    <span key={gate} className="badge">
                      {t(messages.gateFollows({ gate: nameOfRow(after, 'gates', gate) }))}
                    </span>
                  ))}
                </th>
                <td className="number">{from}</td>
                <td className="number">{to ?? t(messages.removed)}</td>
                <td>
                  {heir?.name}{' '}
                  <span className="muted">{heir ? nameOfRow(after, 'cities', heir.city) : t(messages.noSlot)}</span>
                  {from === to && heir?.template && (
                    <span className="badge">
                      {t(messages.newTemplate({ template: nameOfRow(after, 'templates', heir.template) }))}
                    </span>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        {changes.length > MAX_LISTED && (
          <p className="muted">{t(messages.andMore({ count: changes.length - MAX_LISTED }))}</p>
        )}
      </section>
    </Dialog>
  );
}
