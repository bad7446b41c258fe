import { switchSystem } from '#core/engine/edits/systems.ts';
import { projectTable } from '#core/engine/schema/meta-tables.ts';
import { listSwitchedSystems } from '#core/engine/systems/catalog.ts';
import { Checkbox } from '#renderer/base/controls/fields.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { select } from '#renderer/base/state/location.ts';
import { useProjectStore } from '#renderer/base/state/project.ts';
import { CellField } from '#renderer/parts/field/cell-field.tsx';
import { useProblemsWithin } from '#renderer/parts/problems/store.ts';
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
        {listSwitchedSystems(systems).map((system) => (
          <div key={system.key} className="column">
            <Checkbox
              label={system.label}
              checked={systems.includes(system)}
              onChange={(isOn) => {
                select(ADDRESS);
                edit(
                  (isOn ? messages.switchOn : messages.switchOff)({ system: system.label }),
                  (project) => switchSystem(project, system, isOn),
                  { table: 'project' },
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
