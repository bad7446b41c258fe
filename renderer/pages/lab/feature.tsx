import { FlaskConical, Target, Users } from 'lucide-react';
import { lagging } from '#renderer/base/charts/lagging.tsx';
import { defineFeature, type PreviewContext } from '#renderer/base/state/feature.ts';
import { BASELINE_COMMANDS, BaselineButton, BaselineSummary } from './baseline.tsx';
import { BaselineKeeper } from './kept-baseline.ts';
import { LabPage } from './lab-page.tsx';
import { messages, playerMessages, targetMessages } from './messages.ts';
import { PlayersPage } from './players-page.tsx';
import { useChoices } from './store.ts';
import { TargetsPage } from './targets-page.tsx';
import { COMPARE_VARIANTS } from './variants-view.tsx';
import { Why } from './why.tsx';

const PLAYER_TABLES = ['policies', 'visits', 'policyItems', 'items'];
const LISTED = { group: 'balance', system: 'tycoon' } as const;

const hasEconomy = ({ resolver }: PreviewContext) => resolver.schema.tables.has('policies');

export default defineFeature({
  pages: [
    {
      ...LISTED,
      id: 'lab',
      label: messages.title,
      icon: FlaskConical,
      component: lagging(LabPage),
      order: 10,
      tables: ['observations'],
    },
    {
      ...LISTED,
      id: 'targets',
      label: targetMessages.title,
      icon: Target,
      component: TargetsPage,
      order: 20,
      tables: ['targets'],
      claims: ({ table, key }) => table === 'targets' && key !== undefined,
    },
    {
      ...LISTED,
      id: 'players',
      label: playerMessages.title,
      icon: Users,
      component: PlayersPage,
      order: 30,
      tables: PLAYER_TABLES,
      shows: ({ table }) => PLAYER_TABLES.includes(table),
    },
  ],
  previews: [
    {
      id: 'why',
      order: 5,
      component: Why,
      applies: (context) =>
        hasEconomy(context) && (context.page === 'lab' || useChoices.getState().moment !== undefined),
    },
    // The lab has charts of its own, so there the summary stands above the preview's.
    ...[true, false].map((isInLab) => ({
      id: `baseline ${isInLab}`,
      order: isInLab ? 45 : 60,
      component: BaselineSummary,
      applies: (context: PreviewContext) => hasEconomy(context) && (context.page === 'lab') === isInLab,
    })),
  ],
  commands: [...BASELINE_COMMANDS, COMPARE_VARIANTS],
  widgets: [
    { id: 'baseline', spot: 'toolbar', order: 10, component: BaselineButton },
    { id: 'baseline-keeper', spot: 'project', component: BaselineKeeper },
  ],
});
