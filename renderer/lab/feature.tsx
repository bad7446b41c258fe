import { FlaskConical, Target, Users } from 'lucide-react';
import { defineFeature, type PreviewContext } from '../app/feature.ts';
import { lagging } from '../state/lagging.tsx';
import { BASELINE_COMMANDS, BaselineButton, BaselineSummary, isPinned } from './baseline.tsx';
import { LabPage } from './lab-page.tsx';
import { messages, playerMessages, targetMessages } from './messages.ts';
import { PlayersPage } from './players-page.tsx';
import { useChoices } from './store.ts';
import { TargetsPage } from './targets-page.tsx';
import { Why } from './why.tsx';

const PLAYER_TABLES = ['policies', 'visits', 'policyItems', 'items'];
const LISTED = { group: 'balance', system: 'tycoon' } as const;

const hasEconomy = ({ resolver }: PreviewContext) => resolver.schema.tables.has('policies');

export default defineFeature({
  pages: [
    { ...LISTED, id: 'lab', label: messages.title, icon: FlaskConical, component: lagging(LabPage), order: 10 },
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
    {
      id: 'baseline',
      order: 60,
      component: BaselineSummary,
      // The lab has the summary at its own head.
      applies: (context) => hasEconomy(context) && context.page !== 'lab' && isPinned(),
    },
  ],
  commands: BASELINE_COMMANDS,
  widgets: [{ id: 'baseline', spot: 'toolbar', order: 10, component: BaselineButton }],
});
