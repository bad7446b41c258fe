import { Braces } from 'lucide-react';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { getLocation, useLocation } from '#renderer/base/state/location.ts';
import { messages } from './messages.ts';
import { useIsSourceShown, useSourceView } from './shown.ts';
import { SourcePane } from './source-pane.tsx';

function TableSourcePane() {
  const table = useLocation((location) => location.table);
  return useIsSourceShown() && table !== undefined && <SourcePane key={table} table={table} />;
}

export default defineFeature({
  widgets: [{ id: 'source', spot: 'aboveTable', order: 30, component: TableSourcePane }],
  commandPlace: 'inTables',
  commands: [
    {
      id: 'toggle-source',
      label: messages.sourceView,
      icon: Braces,
      shortcuts: ['Mod+U'],
      menus: ['view'],
      order: 73,
      worksInFields: true,
      isEnabled: () => ['table', 'settings'].includes(getLocation().page),
      isChecked: () => useSourceView.getState().isShown,
      run: () => useSourceView.setState(({ isShown }) => ({ isShown: !isShown })),
    },
  ],
});
