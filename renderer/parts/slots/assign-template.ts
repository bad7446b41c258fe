import { assignTemplate } from '#core/game/progression/arrange.ts';
import { readCampaign } from '#core/game/progression/campaign.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { notify } from '#renderer/base/state/toasts.ts';
import { messages } from './messages.ts';

/** Gives slots a template, with a layout that fits it, from the map or from a slot's own page. */
export async function assignTo(slots: readonly string[], template: string): Promise<void> {
  const before = readCampaign(getResolver()).slotsByKey;
  await edit(messages.assigned({ count: slots.length }), (project) => assignTemplate(project, slots, template));
  const after = readCampaign(getResolver()).slotsByKey;
  const count = slots.filter((key) => before.get(key)?.layout !== after.get(key)?.layout).length;
  if (count > 0) notify(messages.layoutsChanged({ count }));
}
