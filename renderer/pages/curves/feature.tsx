import { Spline } from 'lucide-react';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { CURVES_PAGE, createCurve } from './actions.ts';
import { CurvesPage } from './curves-page.tsx';
import { messages } from './messages.ts';

const TABLES = ['curves', 'curveSegments'];

export default defineFeature({
  pages: [
    {
      id: CURVES_PAGE,
      label: messages.curves,
      icon: Spline,
      component: CurvesPage,
      group: 'campaign',
      order: 30,
      tables: TABLES,
      claims: ({ table, key, column }) =>
        TABLES.includes(table) && key !== undefined && [undefined, 'from', 'to', 'value'].includes(column),
    },
  ],
  commands: [{ id: 'new-curve', label: messages.newCurve, icon: Spline, run: createCurve }],
});
