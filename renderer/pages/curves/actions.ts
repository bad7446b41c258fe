import { addressOf } from '#core/engine/project/address.ts';
import { objectToKey } from '#core/engine/references/names.ts';
import { addCurve } from '#core/tools/curves/reshape.ts';
import { askName } from '#renderer/base/controls/ask-name.tsx';
import { edit } from '#renderer/base/state/editing.ts';
import { goToPage } from '#renderer/base/state/navigation.ts';
import { getProject } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';

export const CURVES_PAGE = 'curves';

export async function createCurve(): Promise<void> {
  const key = await askName({
    title: messages.addCurve,
    label: messages.curveName,
    hint: messages.curveNameHint,
    action: messages.create,
    findFault: (name) => objectToKey(getProject(), 'curves', name),
  });
  if (key !== undefined && (await edit(messages.addCurve, (project) => addCurve(project, key))))
    goToPage(CURVES_PAGE, addressOf('curves', key));
}
