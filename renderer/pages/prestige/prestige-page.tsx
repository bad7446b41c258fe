import './prestige.css';
import { Repeat, Trash2 } from 'lucide-react';
import { addressOf } from '#core/engine/project/address.ts';
import { CommandButton } from '#renderer/base/commands/menus.tsx';
import { IconButton } from '#renderer/base/controls/buttons.tsx';
import { Select } from '#renderer/base/controls/fields.tsx';
import { EmptyState, Notice, PageFrame } from '#renderer/base/controls/layout.tsx';
import { listRowOptions } from '#renderer/base/controls/picker.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { select } from '#renderer/base/state/location.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { useOwner } from '#renderer/parts/grid/owner.ts';
import { PolicyPicker } from '#renderer/parts/preview/pickers.tsx';
import { usePolicy } from '#renderer/parts/preview/store.ts';
import { useProblemsWithin } from '#renderer/parts/problems/store.ts';
import { deleteRows } from '#renderer/parts/references/delete-rows.tsx';
import { LivesView } from './lives-view.tsx';
import { messages } from './messages.ts';
import { ResetForm } from './reset-form.tsx';

export function PrestigePage() {
  const options = listRowOptions(useResolver(), 'resets');
  const reset = useOwner('resets') ?? options[0]?.value;
  const policy = usePolicy();
  // The gain's own are beside its field.
  const problems = useProblemsWithin(addressOf('resets', reset)).filter(({ address }) => !address.endsWith('.gain'));
  if (reset === undefined || policy === undefined)
    return (
      <PageFrame title={messages.title} description={messages.description}>
        {reset === undefined ? (
          <EmptyState icon={Repeat} title={messages.none} hint={messages.noneHint}>
            <CommandButton id="add-prestige" variant="primary" />
          </EmptyState>
        ) : (
          <EmptyState icon={Repeat} title={messages.noPlayers} />
        )}
      </PageFrame>
    );
  const pickers = (
    <>
      {options.length > 1 && (
        <Select
          label={messages.reset}
          options={options}
          value={reset}
          onChange={(key) => select(addressOf('resets', key))}
        />
      )}
      <PolicyPicker />
      <IconButton icon={Trash2} label={messages.remove} onClick={() => deleteRows('resets', [reset])} />
    </>
  );
  return (
    <PageFrame title={messages.title} description={messages.description} actions={pickers} isFlush>
      <div className="prestige">
        <ResetForm reset={reset} policy={policy} />
        <div className="page-body">
          {problems.map(({ address, severity, message }) => (
            <Notice key={address + message.en} tone={severity}>
              {t(message)}
            </Notice>
          ))}
          <LivesView policy={policy} />
        </div>
      </div>
    </PageFrame>
  );
}
