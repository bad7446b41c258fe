import { ArrowUpFromLine, ChevronDown, ChevronRight, Undo2 } from 'lucide-react';
import { Fragment, useState } from 'react';
import type { Text } from '#core/base/text/text.ts';
import { formatAddress } from '#core/engine/project/address.ts';
import { viewFromSlot } from '#core/game/progression/slot-view.ts';
import type { InheritedRow, InheritedValue } from '#core/game/templates/inheritance.ts';
import { pushOverride, revertOverride, setOverride } from '#core/game/templates/overrides.ts';
import { previewPush } from '#core/game/templates/push.ts';
import { findReach } from '#core/game/templates/reach.ts';
import { IconButton } from '#renderer/base/controls/buttons.tsx';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { getResolver, useResolver } from '#renderer/base/state/project.ts';
import { describeValue, ValueInput } from '#renderer/parts/formula/value-input.tsx';
import { messages } from './messages.ts';
import { describeAddress, ReachList } from './reach-view.tsx';

const KINDS: Readonly<Record<string, Text>> = {
  templates: messages.template,
  dishes: messages.dish,
  upgrades: messages.upgrade,
  modifiers: messages.bonus,
};

async function push(slot: string, { at }: InheritedValue): Promise<void> {
  const resolver = getResolver();
  const outcomes = previewPush(resolver, slot, at);
  const shielded = findReach(resolver, at).shielded.filter(({ key }) => key !== slot);
  const isAgreed =
    outcomes.length === 0 ||
    (await openDialog<true>((close) => (
      <Dialog
        title={messages.pushTitle({ what: describeAddress(resolver, at) })}
        submit={{ label: messages.push, isDisabled: outcomes.some(({ fault }) => fault), onSubmit: () => close(true) }}
      >
        {outcomes.map(({ slots, view, fault }) => (
          <Fragment key={slots[0]?.key}>
            {fault ? (
              <Notice tone="error">{t(messages.pushBreaks({ count: slots.length, reason: fault }))}</Notice>
            ) : (
              <p>{t(messages.pushHint({ count: slots.length, value: describeValue(view, at) }))}</p>
            )}
            <ReachList reach={{ touched: slots, shielded: [] }} />
          </Fragment>
        ))}
        {shielded.length > 0 && (
          <>
            <p>{t(messages.shielded({ count: shielded.length }))}</p>
            <ReachList reach={{ touched: [], shielded }} />
          </>
        )}
      </Dialog>
    )));
  if (isAgreed) await edit(messages.push, (project) => pushOverride(project, slot, at));
}

/** The values of one row, such as a station, under a heading that folds. */
export function ValueGroup({
  slot,
  group: { table, key, values },
  startsOpen,
}: {
  slot: string;
  group: InheritedRow;
  startsOpen: boolean;
}) {
  const view = viewFromSlot(useResolver(), slot);
  const count = values.filter(({ state }) => state === 'overridden').length;
  const [isOpen, setIsOpen] = useState(startsOpen || count > 0 || table === 'templates');
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  const kind = KINDS[table] ?? messages.station({ number: Number(view.cell(table, key, 'index')?.value) + 1 });
  const state = count > 0 ? 'overridden' : values.some((value) => value.state === 'follows') ? 'follows' : 'inherited';
  return (
    <tbody>
      <tr className={`slot-group ${table === 'dishes' ? 'is-nested' : ''}`}>
        <th colSpan={4}>
          <button type="button" className="row" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
            <Chevron size={14} aria-hidden />
            <span className="muted">{t(kind)}</span>
            <strong className="clip grow">{t(describeAddress(view, { table, key }))}</strong>
            {!isOpen && (
              <span className={`badge is-${state}`}>
                {t(count > 0 ? messages.overrideCount({ count }) : messages[state])}
              </span>
            )}
          </button>
        </th>
      </tr>
      {isOpen && values.map((value) => <ValueRow key={value.column.name} slot={slot} value={value} />)}
    </tbody>
  );
}

function ValueRow({ slot, value }: { slot: string; value: InheritedValue }) {
  const resolver = useResolver();
  const { at, column, state, own } = value;
  const address = formatAddress(at);
  const what = describeAddress(resolver, at);
  const isBad = viewFromSlot(resolver, slot).cell(at.table, at.key, at.column)?.fault !== undefined;
  const inherited = describeValue(resolver, at);
  return (
    <tr className={`slot-value is-${state}`} data-address={address}>
      <th title={t(column.description)}>{t(column.label)}</th>
      <td className="clip muted" title={inherited}>
        {inherited}
      </td>
      <td>
        <ValueInput
          label={what}
          resolver={viewFromSlot(resolver, slot)}
          at={at}
          own={own}
          onCommit={(typed) => edit(messages.override({ what }), (project) => setOverride(project, slot, at, typed))}
        />
      </td>
      <td>
        <div className="row slot-state">
          {state === 'overridden' && (
            <>
              <IconButton
                icon={Undo2}
                label={messages.revert}
                onClick={() => edit(messages.revertWhat({ what }), (project) => revertOverride(project, slot, address))}
              />
              <IconButton
                icon={ArrowUpFromLine}
                label={isBad ? messages.mendBeforePush : messages.push}
                disabled={isBad}
                onClick={() => push(slot, value)}
              />
            </>
          )}
          <span className={`badge is-${state}`} title={state === 'follows' ? t(messages.followsHint) : undefined}>
            {t(messages[state])}
          </span>
        </div>
      </td>
    </tr>
  );
}
