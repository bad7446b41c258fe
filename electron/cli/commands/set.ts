import { type CellAddress, formatAddress } from '#core/engine/project/address.ts';
import { findRow, isSameJson, type Project, storedCell } from '#core/engine/project/project.ts';
import { messages as addMessages, addPlaces } from '../additions.ts';
import { assign, parseAssignments } from '../assignments.ts';
import { defineCommand } from '../command.ts';
import { manyArguments, repeatedOption } from '../parameters.ts';
import { listProblems } from '../problems.ts';
import { checkProject, projectArgument } from '../project.ts';
import { messages } from './messages.ts';

function readStored(project: Project, { table, key, column }: CellAddress) {
  return storedCell(findRow(project, table, key) ?? {}, column) ?? null;
}

export default defineCommand({
  name: 'set',
  summary: messages.set,
  parameters: {
    loaded: projectArgument,
    words: manyArguments('ADDRESS=VALUE', messages.setAssignments),
    added: repeatedOption('--add <ADDRESS>', addMessages.help),
  },
  async run({ loaded, words, added }, { language }) {
    const before = addPlaces(loaded.onDisk.stored.project, added, words);
    const assignments = parseAssignments(before, words);
    const saved = await loaded.save(() => assign(before, assignments));
    const after = saved.stored.project;

    const changes = [...new Map(assignments.map(([cell, to = null]) => [formatAddress(cell), { cell, to }]))]
      .map(([address, { cell, to }]) => ({ address, from: readStored(before, cell), to }))
      .filter(({ from, to }) => !isSameJson(from, to));
    const problems = listProblems(await checkProject(loaded, after), saved, language);
    return {
      json: { ...(added.length > 0 && { added }), changes, problems: problems.json },
      lines: [
        ...added.map((address) => addMessages.added({ address })),
        ...changes.map(({ address, from, to }) => `${address}: ${JSON.stringify(from)} → ${JSON.stringify(to)}`),
        messages.saved({ count: changes.length }),
        ...problems.lines,
      ],
    };
  },
});
