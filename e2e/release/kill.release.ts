import { onTestFinished, test } from 'vitest';
import { findRow } from '#core/engine/project/project.ts';
import { parseFolder } from '#core/tools/host/disk-project.ts';
import { realDisk } from '../../electron/host/disk.ts';
import { readProjectFolder } from '../../electron/host/project-folder.ts';
import { checkKilledExports, checkKilledSaves, NAMED_ROWS } from '../support/kills.ts';
import { Workspace } from '../support/workspace.ts';

const DELAYS_MS = Array.from({ length: 100 }, (_, round) => round % 26);

function setUp() {
  const workspace = new Workspace();
  onTestFinished(() => workspace.dispose());
  return workspace;
}

test(`a save killed at ${DELAYS_MS.length} points always opens as the old project or the new one`, () =>
  checkKilledSaves(setUp(), DELAYS_MS, async (project) => {
    const { stored } = parseFolder(await readProjectFolder(realDisk, project));
    return NAMED_ROWS.map((row) => findRow(stored.project, ...row.split('.')).name);
  }));

test(`an export killed at ${DELAYS_MS.length} points always leaves a whole pack`, () =>
  checkKilledExports(setUp(), DELAYS_MS));
