import { defineFeature } from '#renderer/base/state/feature.ts';
import { getLocation } from '#renderer/base/state/location.ts';
import { goTo } from '#renderer/base/state/navigation.ts';
import { messages } from './messages.ts';
import { ProblemWatcher, useProblems } from './store.ts';

function stepThroughProblems(direction: 1 | -1): void {
  const addresses = [...new Set(useProblems.getState().all.map(({ address }) => address))];
  const at = addresses.indexOf(getLocation().selection ?? '');
  const next = addresses.at(at < 0 ? Math.min(0, direction) : (at + direction) % addresses.length);
  if (next !== undefined) goTo(next);
}

const isEnabled = () => useProblems.getState().all.length > 0;

export default defineFeature({
  widgets: [{ id: 'problem-watcher', spot: 'project', component: ProblemWatcher }],
  commands: [
    {
      id: 'next-problem',
      label: messages.next,
      shortcuts: ['F8'],
      menus: ['view'],
      order: 20,
      isEnabled,
      run: () => stepThroughProblems(1),
    },
    {
      id: 'previous-problem',
      label: messages.previous,
      shortcuts: ['Shift+F8'],
      menus: ['view'],
      order: 21,
      isEnabled,
      run: () => stepThroughProblems(-1),
    },
  ],
});
