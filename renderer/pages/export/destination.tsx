import { useState } from 'react';
import { exportColumns } from '#core/engine/schema/export-settings.ts';
import { Button, Segmented } from '#renderer/base/controls/buttons.tsx';
import { Checkbox } from '#renderer/base/controls/fields.tsx';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { chooseFolder, FolderField } from '#renderer/parts/files/folder-browser.tsx';
import { messages } from './messages.ts';
import {
  changeExportSettings,
  choosePlace,
  chooseSide,
  type ExportSettings,
  markChosen,
  type Place,
} from './settings.ts';

const { exportCodeFolder, exportLoaders, exportOnSave, exportStableNames } = exportColumns;

const SIDE_OPTIONS = [
  { value: 'client', label: messages.forClient },
  { value: 'server', label: messages.forServer },
  { value: 'whole', label: messages.forBoth },
] as const;

function PlaceField({ place: { column, folder } }: { place: Place }) {
  return <FolderField label={exportColumns[column].label} folder={folder} onChange={(to) => choosePlace(column, to)} />;
}

function Unchosen({ place }: { place: Place | undefined }) {
  return place && !place.isAllowed && <Notice tone="warning">{t(messages.unchosen({ folder: place.folder }))}</Notice>;
}

/** Folded away until the project uses one of them. */
function EngineOptions({ settings: { side, code, loaders, hasStableNames } }: { settings: ExportSettings }) {
  const [isOpen, setIsOpen] = useState<boolean>();
  const chooseCodeFolder = async () => {
    const folder = await chooseFolder(exportCodeFolder.label, {});
    if (folder !== undefined) choosePlace('exportCodeFolder', folder);
  };
  return (
    <details
      open={isOpen ?? (hasStableNames || code !== undefined)}
      onToggle={(event) => setIsOpen(event.currentTarget.open)}
    >
      <summary>{t(messages.forEngines)}</summary>
      <div className="export-engine">
        <Checkbox
          label={exportStableNames.label}
          checked={hasStableNames}
          onChange={(isOn) => changeExportSettings({ exportStableNames: isOn || undefined })}
        />
        <span className="muted">{t(exportStableNames.description)}</span>
        {side !== 'server' && !code && (
          <>
            <Button onClick={chooseCodeFolder}>{t(messages.codeApart)}</Button>
            <span className="muted">{t(exportCodeFolder.description)}</span>
          </>
        )}
        {code && (
          <div className="export-code">
            <PlaceField place={code} />
            <Button onClick={() => changeExportSettings({ exportCodeFolder: undefined })}>
              {t(messages.codeWithPack)}
            </Button>
          </div>
        )}
      </div>
      {code && loaders.length === 0 && <Notice>{t(messages.noLoaders)}</Notice>}
    </details>
  );
}

export function Destination({ settings }: { settings: ExportSettings }) {
  const { out, code, loaders, isOnSave, side, hasSides } = settings;
  const switchOnSave = (isOn: boolean) => {
    for (const place of [out, code]) if (isOn && place?.isAllowed) markChosen(place.column, place.folder);
    changeExportSettings({ exportOnSave: isOn || undefined });
  };
  return (
    <>
      {hasSides && (
        <div className="row">
          <span className="field-label">{t(messages.packFor)}</span>
          <Segmented label={messages.packFor} options={SIDE_OPTIONS} value={side ?? 'whole'} onChange={chooseSide} />
        </div>
      )}
      <PlaceField place={out} />
      <Unchosen place={out} />
      <div className="row wrap export-options">
        {exportLoaders.choices.map(({ value, label }) => (
          <Checkbox
            key={value}
            label={messages.withLoader({ language: label })}
            checked={loaders.includes(value)}
            onChange={(isOn) =>
              changeExportSettings({
                exportLoaders: isOn ? [...loaders, value] : loaders.filter((other) => other !== value),
              })
            }
          />
        ))}
        <Checkbox label={exportOnSave.label} checked={isOnSave} onChange={switchOnSave} />
      </div>
      <EngineOptions settings={settings} />
      <Unchosen place={code} />
    </>
  );
}
