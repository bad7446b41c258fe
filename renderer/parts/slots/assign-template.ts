import { assignTemplate, refitLayouts } from '#core/game/progression/arrange.ts';
import { readWorld } from '#core/game/progression/campaign.ts';
import { edit } from '#renderer/base/state/editing.ts';
import type { FollowUp } from '#renderer/base/state/feature.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { notify } from '#renderer/base/state/toasts.ts';
import { messages } from './messages.ts';

/** Gives slots a template, with a layout that fits it, from the map or from a slot's own page. */
export async function assignTo(slots: readonly string[], template: string): Promise<void> {
  const before = readWorld(getResolver()).slotsByKey;
  await edit(messages.assigned({ count: slots.length }), (project) => assignTemplate(project, slots, template));
  const after = readWorld(getResolver()).slotsByKey;
  const count = slots.filter((key) => before.get(key)?.layout !== after.get(key)?.layout).length;
  if (count > 0) notify(messages.layoutsChanged({ count }));
}

/** Does the same for a template that is typed, picked, pasted or filled in the Slots table. */
export const layoutFollowsTemplate: FollowUp = {
  table: 'slots',
  follow(before, after) {
    const { project, count } = refitLayouts(before, after);
    return { project, notice: count > 0 ? messages.layoutsChanged({ count }) : undefined };
  },
};
