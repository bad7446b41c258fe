import { switchSystem } from '#core/edits/systems.ts';
import { projectTable } from '#core/schema/meta-tables.ts';
import { SYSTEMS } from '#core/schema/systems.ts';
import { Checkbox } from '../controls/fields.tsx';
import { useProblemsWithin } from '../problems/store.ts';
import { t } from '../state/appearance.ts';
import { edit } from '../state/editing.ts';
import { select } from '../state/location.ts';
import { useProjectStore } from '../state/project.ts';
import { CellField } from './cell-field.tsx';
import { messages } from './messages.ts';

const ADDRESS = 'project.systems';

export function SystemSwitches() {
  const systems = useProjectStore(({ resolver }) => resolver.schema.systems);
  const { label, description } = projectTable.columns.systems;
  const hasProblems = useProblemsWithin(ADDRESS).length > 0;
  return (
    <div className="cell-field look-row" data-address={ADDRESS}>
      <div className="cell-field-head">
        <span className="field-label">{t(label)}</span>
        <p className="field-hint">{t(description)}</p>
      </div>
      <div className="stack">
        {SYSTEMS.map((system) => (
          <div key={system.key} className="column">
            <Checkbox
              label={system.label}
              checked={systems.includes(system)}
              onChange={(isOn) => {
                select(ADDRESS);
                edit((isOn ? messages.switchOn : messages.switchOff)({ system: system.label }), (project) =>
                  switchSystem(project, system, isOn),
                );
              }}
            />
            <span className="field-hint">{t(system.description)}</span>
          </div>
        ))}
        {/* A system that this release does not know has no switch, so the list itself is shown to mend. */}
        {hasProblems && <CellField address={ADDRESS} look="bare" />}
      </div>
    </div>
  );
}
