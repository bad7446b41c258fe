import type { LucideIcon } from 'lucide-react';
import type { Language, Text } from '#core/base/text/text.ts';
import type { Project } from '#core/engine/project/project.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { EmptyState } from '#renderer/base/controls/layout.tsx';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';

interface StarterProps {
  icon: LucideIcon;
  title: Text;
  hint: Text;
  action: Text;
  add(project: Project, language: Language): Project;
}

/** Stands in place of results that have nothing to go on, and offers rows that already play. */
export function Starter({ action, add, ...rest }: StarterProps) {
  return (
    <EmptyState {...rest}>
      <Button variant="primary" onClick={() => edit(action, (project) => add(project, getLanguage()))}>
        {t(action)}
      </Button>
    </EmptyState>
  );
}
