import './variants.css';
import { Split } from 'lucide-react';
import type { Text } from '#core/base/text/text.ts';
import { listVariantCells, listVariants } from '#core/tools/variants/view.ts';
import { CommandButton } from '#renderer/base/commands/menus.tsx';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { confirm } from '#renderer/base/controls/dialogs.tsx';
import { Select } from '#renderer/base/controls/fields.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { runCommand } from '#renderer/base/state/command.ts';
import { pickVariant } from '#renderer/base/state/editing.ts';
import { useProject, useProjectStore, useVariant } from '#renderer/base/state/project.ts';
import { nameVariant } from './actions.ts';
import { messages } from './messages.ts';

/** No key has a dot. */
const BASE = '.';

function Choices() {
  const keys = listVariants(useProject());
  const picked = useVariant();
  const options = [
    { value: BASE, label: messages.base },
    ...keys.map((value) => ({ value, label: nameVariant(value) })),
  ];
  return (
    <span className={`variant-picker ${picked === undefined ? '' : 'is-picked'}`}>
      <Select
        label={messages.picker}
        options={options}
        value={picked ?? BASE}
        onChange={(key) => pickVariant(key === BASE ? undefined : key)}
      />
      <CommandButton id="show-variants" isIconOnly />
    </span>
  );
}

export function VariantPicker() {
  return useProjectStore(({ project }) => listVariants(project).length > 0) ? <Choices /> : null;
}

function Banner({ variant }: { variant: string }) {
  const count = listVariantCells(useProject(), variant).length;
  return (
    <div className="notice variant-banner" data-testid="variant-banner">
      <Split size={15} aria-hidden />
      <span className="grow clip">{t(messages.editing({ name: nameVariant(variant) }))}</span>
      <Button variant="link" onClick={() => runCommand('show-variants')}>
        {t(messages.showCells({ count }))}
      </Button>
      <Button variant="link" onClick={() => pickVariant(undefined)}>
        {t(messages.toBase)}
      </Button>
    </div>
  );
}

/** Above every page, so that nobody edits a variant believing it to be the base. */
export function VariantBanner() {
  const variant = useVariant();
  return variant === undefined ? null : <Banner variant={variant} />;
}

export function askToLeaveVariant(reason: Text): Promise<boolean> {
  return confirm({
    title: messages.needsBase,
    description: messages.needsBaseWhy({ reason }),
    action: messages.goToBase,
  });
}
