import type { Text } from '#core/base/text/text.ts';
import type { CellAddress } from '#core/engine/project/address.ts';
import type { Project } from '#core/engine/project/project.ts';
import { variants } from '#core/engine/schema/variant-tables.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { shortRelease } from '#core/tools/pack/manifest.ts';
import {
  addVariant,
  deleteVariant,
  makeVariantKey,
  objectToVariants,
  promoteVariant,
  resetVariantCells,
} from '#core/tools/variants/edits.ts';
import { listVariantCells, listVariants } from '#core/tools/variants/view.ts';
import { askName } from '#renderer/base/controls/ask-name.tsx';
import { runJob } from '#renderer/base/jobs/use-job.ts';
import { edit, pickVariant, undoEdit } from '#renderer/base/state/editing.ts';
import { getProject, getResolver } from '#renderer/base/state/project.ts';
import { notify, reportError } from '#renderer/base/state/toasts.ts';
import { messages } from './messages.ts';
import { patchJob } from './patch.job.ts';

export const nameVariant = (key: string) => nameOfRow(getResolver(), variants.name, key);

function editBase(label: Text, transform: (project: Project) => Project): Promise<unknown> {
  return edit(label, transform, { isInBase: true }).catch(reportError);
}

const UNDO = { action: { label: messages.undo, run: undoEdit } };

/** The title bar's list has the base too, in either language. */
function objectToName(typed: string): Text | undefined {
  const isTyped = (name: string) => name.toLowerCase() === typed.toLowerCase();
  if ([messages.base.en, messages.base.zh].some(isTyped)) return messages.nameOfBase;
  return listVariants(getProject()).map(nameVariant).some(isTyped) ? messages.nameTaken : undefined;
}

/** Asks for a name, makes the variant and picks it. */
export async function createVariant(from?: string): Promise<void> {
  const objection = objectToVariants(getProject());
  if (objection) return notify(objection, { isError: true });
  const title = from === undefined ? messages.newTitle : messages.copyTitle({ name: nameVariant(from) });
  const name = await askName({
    title,
    label: messages.name,
    action: messages.create,
    hint: from === undefined ? messages.nameHint : undefined,
    findFault: objectToName,
  });
  if (name === undefined) return;
  const key = makeVariantKey(getProject(), name);
  if (await editBase(title, (project) => addVariant(project, key, { name, from }))) pickVariant(key);
}

export async function promote(key: string): Promise<void> {
  const facts = { name: nameVariant(key), count: listVariantCells(getProject(), key).length };
  if (await editBase(messages.promoteStep(facts), (project) => promoteVariant(project, key)))
    notify(messages.promoted(facts), UNDO);
}

export async function remove(key: string): Promise<void> {
  const name = nameVariant(key);
  if (await editBase(messages.deleteStep({ name }), (project) => deleteVariant(project, key)))
    notify(messages.deleted({ name }), UNDO);
}

export function resetCell(variant: string, cell: CellAddress): Promise<unknown> {
  return editBase(messages.reset, (project) => resetVariantCells(project, variant, [cell]));
}

export async function copyPatch(variant: string): Promise<void> {
  const patch = await runJob(patchJob, variant);
  if (!patch) return notify(messages.noPatch, { isError: true });
  await navigator.clipboard.writeText(patch.text).then(
    () => notify(messages.copiedPatch({ size: Math.ceil(patch.text.length / 1000), release: shortRelease(patch) })),
    () => notify(messages.cannotCopy, { isError: true }),
  );
}
