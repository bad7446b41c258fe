import { useState } from 'react';
import { createProject, listStarterSystems } from '#core/engine/edits/systems.ts';
import type { Project } from '#core/engine/project/project.ts';
import { listSwitchedSystems } from '#core/engine/systems/catalog.ts';
import { STARTERS, startGame } from '#core/game/starters/starters.ts';
import { Checkbox } from '#renderer/base/controls/fields.tsx';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';
import { messages } from './messages.ts';
import { type Place, PlaceDialog } from './place-dialog.tsx';

const EMPTY = { label: messages.emptyKind, description: messages.emptyKindAbout };
const KINDS = [...Object.values(STARTERS), EMPTY];

export function NewProjectDialog({ onCreate }: { onCreate(project: Project, place: Place): Promise<void> }) {
  const [kind, setKind] = useState<(typeof KINDS)[number]>(STARTERS.restaurant);
  const [systems, setSystems] = useState(listStarterSystems);
  const starter = Object.values(STARTERS).find((each) => each === kind);
  const create = (place: Place) =>
    onCreate(starter ? startGame(place.name, starter, getLanguage()) : createProject(place.name, systems), place);
  return (
    <PlaceDialog title={messages.newTitle} action={messages.create} name={t(messages.defaultName)} onSubmit={create}>
      <fieldset className="field">
        <legend className="field-label">{t(messages.kind)}</legend>
        {KINDS.map((each) => (
          <div key={each.label.en} className="kind-choice">
            <label className="checkbox">
              <input type="radio" name="kind" checked={each === kind} onChange={() => setKind(each)} />
              {t(each.label)}
            </label>
            <p className="field-hint">{t(each.description)}</p>
          </div>
        ))}
        {!starter && (
          <fieldset className="row wrap kind-systems" aria-label={t(messages.systems)}>
            {listSwitchedSystems().map(({ key, label, description }) => (
              <span key={key} title={t(description)}>
                <Checkbox
                  label={label}
                  checked={systems.includes(key)}
                  onChange={(isOn) => setSystems(isOn ? [...systems, key] : systems.filter((other) => other !== key))}
                />
              </span>
            ))}
          </fieldset>
        )}
      </fieldset>
    </PlaceDialog>
  );
}
