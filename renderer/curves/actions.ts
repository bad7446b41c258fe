import { addCurve } from '#core/curves/reshape.ts';
import { addressOf } from '#core/project/address.ts';
import { findKeyFault } from '#core/references/names.ts';
import { askName } from '../controls/ask-name.tsx';
import { edit } from '../state/editing.ts';
import { goToPage } from '../state/navigation.ts';
import { getProject } from '../state/project.ts';
import { messages } from './messages.ts';

export const CURVES_PAGE = 'curves';

export async function createCurve(): Promise<void> {
  const key = await askName({
    title: messages.addCurve,
    label: messages.curveName,
    hint: messages.curveNameHint,
    action: messages.create,
    findFault: (name) => findKeyFault(getProject(), 'curves', name),
  });
  if (key !== undefined && (await edit(messages.addCurve, (project) => addCurve(project, key))))
    goToPage(CURVES_PAGE, addressOf('curves', key));
}
