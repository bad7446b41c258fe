import { useState } from 'react';
import type { Text } from '#core/base/text/text.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Project } from '#core/engine/project/project.ts';
import { modifiers } from '#core/game/economy/modifier-tables.ts';
import { templates } from '#core/game/progression/tables.ts';
import {
  type Added,
  addTemplate,
  addUpgrade,
  type TemplatePlan,
  UPGRADE_EFFECTS,
  type UpgradeEffect,
} from '#core/game/templates/build.ts';
import { CommandButton } from '#renderer/base/commands/menus.tsx';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { Field, NumberInput, Select } from '#renderer/base/controls/fields.tsx';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { select } from '#renderer/base/state/location.ts';
import { goToPage } from '#renderer/base/state/navigation.ts';
import { getResolver, useResolver } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';

export const TEMPLATES_PAGE = 'templates';
const MAX_STATIONS = 100;
const MAX_STARS = 20;

/** Adds a row in one undo step, and selects it. */
export async function addAndSelect(label: Text, table: string, add: (project: Project) => Added): Promise<boolean> {
  let key = '';
  const isAdded = await edit(label, (project) => {
    const added = add(project);
    key = added.key;
    return added.project;
  });
  if (isAdded) select(addressOf(table, key));
  return isAdded;
}

export async function createTemplate(): Promise<void> {
  const plan = await openDialog<TemplatePlan>((close) => <TemplateDialog onClose={close} />);
  if (
    plan &&
    (await addAndSelect(messages.addTemplate, 'templates', (project) => addTemplate(project, plan, getLanguage())))
  )
    goToPage(TEMPLATES_PAGE);
}

/** A new template starts at the size of the last of its kind. */
function findSizeOfKind(kind: TemplatePlan['kind']): Partial<TemplatePlan> {
  const resolver = getResolver();
  const like = resolver.rows(templates).findLast((template) => template.kind === kind);
  return like ? { maxLevel: like.maxLevel, stationCount: Math.max(1, resolver.keys('stations', like.key).length) } : {};
}

export function NeedsDishes() {
  if (useResolver().keys('dishes').length > 0) return null;
  return <Notice actions={<CommandButton id="generate-ladder" />}>{t(messages.needsDishes)}</Notice>;
}

function TemplateDialog({ onClose }: { onClose(plan: TemplatePlan): void }) {
  const { kind, maxLevel } = templates.columns;
  const [plan, setPlan] = useState<TemplatePlan>({
    name: '',
    kind: 'smallStand',
    stationCount: 1,
    maxLevel: maxLevel.default,
    starCount: 5,
    ...findSizeOfKind('smallStand'),
  });
  const change = (cells: Partial<TemplatePlan>) => setPlan({ ...plan, ...cells });
  const name = plan.name.trim();
  return (
    <Dialog
      title={messages.addTemplate}
      description={messages.addTemplateHint}
      submit={{ label: messages.create, isDisabled: name === '', onSubmit: () => onClose({ ...plan, name }) }}
    >
      <Field label={messages.name}>
        <input
          className="input"
          autoFocus
          value={plan.name}
          onChange={({ target }) => change({ name: target.value })}
        />
      </Field>
      <div className="row wrap template-size">
        <Field label={kind.label}>
          <Select
            label={kind.label}
            options={kind.choices}
            value={plan.kind}
            onChange={(chosen) => change({ kind: chosen, ...findSizeOfKind(chosen) })}
          />
        </Field>
        <Field label={messages.stationCount}>
          <NumberInput
            value={plan.stationCount}
            min={1}
            max={MAX_STATIONS}
            isInteger
            onChange={(stationCount) => change({ stationCount })}
          />
        </Field>
        <Field label={maxLevel.label}>
          <NumberInput
            value={plan.maxLevel}
            min={maxLevel.min}
            max={maxLevel.max}
            isInteger
            onChange={(level) => change({ maxLevel: level })}
          />
        </Field>
        <Field label={messages.starCount}>
          <NumberInput
            value={plan.starCount}
            min={0}
            max={MAX_STARS}
            isInteger
            onChange={(starCount) => change({ starCount })}
          />
        </Field>
      </div>
      <NeedsDishes />
    </Dialog>
  );
}

export async function createUpgrade(template: string): Promise<void> {
  const plan = await openDialog<[string, UpgradeEffect]>((close) => <UpgradeDialog onClose={close} />);
  if (plan) await addAndSelect(messages.addUpgrade, 'upgrades', (project) => addUpgrade(project, template, ...plan));
}

function UpgradeDialog({ onClose }: { onClose(plan: [name: string, effect: UpgradeEffect]): void }) {
  const [name, setName] = useState('');
  const [effect, setEffect] = useState<UpgradeEffect>('price');
  const options = UPGRADE_EFFECTS.map((value) => ({
    value,
    label: modifiers.columns.stat.choices.find((choice) => choice.value === value)?.label ?? value,
  }));
  return (
    <Dialog
      title={messages.addUpgrade}
      submit={{
        label: messages.create,
        isDisabled: name.trim() === '',
        onSubmit: () => onClose([name.trim(), effect]),
      }}
    >
      <Field label={messages.name}>
        <input className="input" autoFocus value={name} onChange={({ target }) => setName(target.value)} />
      </Field>
      <Field label={messages.effect}>
        <Select<UpgradeEffect> label={messages.effect} options={options} value={effect} onChange={setEffect} />
      </Field>
    </Dialog>
  );
}
