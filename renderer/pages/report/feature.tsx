import { FileText } from 'lucide-react';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { messages } from './messages.ts';
import { showReportDialog } from './report-dialog.tsx';

export default defineFeature({
  commands: [
    { id: 'report', label: messages.command, icon: FileText, menus: ['file'], order: 37, run: showReportDialog },
  ],
});
