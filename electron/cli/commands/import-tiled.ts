import { findRow } from '#core/engine/project/project.ts';
import { importTiledMap, listImportNotes } from '#core/game/tiled/import-map.ts';
import { commandMessages as messages } from '#core/game/tiled/messages.ts';
import { MAX_MAP_BYTES, readTiledMap } from '#core/game/tiled/read-map.ts';
import { findExportedKey } from '#core/game/tiled/restore-rows.ts';
import { detectEncoding } from '#core/tools/host/decode-text.ts';
import { readChosenFile } from '../../host/files.ts';
import { defineCommand } from '../command.ts';
import { argument, flag, option } from '../parameters.ts';
import { listProblems } from '../problems.ts';
import { checkProject, projectArgument } from '../project.ts';

export default defineCommand({
  name: 'import-tiled',
  summary: messages.import,
  parameters: {
    loaded: projectArgument,
    file: argument('FILE', messages.importFile),
    key: option('--layout <KEY>', messages.importLayout),
    isDryRun: flag('--dry-run', messages.dryRun),
  },
  async run({ loaded, file, key, isDryRun }, { disk, language }) {
    const bytes = await readChosenFile(disk, file, MAX_MAP_BYTES);
    const map = readTiledMap(bytes, file, await detectEncoding(bytes));
    const before = loaded.onDisk.stored.project;
    const layout = key ?? findExportedKey(before, map);
    const notes = listImportNotes(before, map, layout);
    const after = importTiledMap(before, map, layout);
    const onDisk = isDryRun ? loaded.onDisk : await loaded.save(() => after);
    const added = !findRow(before, 'layouts', layout);
    const problems = listProblems(await checkProject(loaded, after), onDisk, language);
    const outcome = isDryRun ? messages.checked : added ? messages.added : messages.replaced;
    return {
      json: { layout, added, notes: notes.map((note) => note[language]), problems: problems.json },
      lines: [...notes, ...problems.lines, outcome({ layout, file })],
    };
  },
});
