import { exportProject } from '#core/pack/export-project.ts';
import { defineCommand } from '../command.ts';
import { listProblems } from '../problems.ts';
import { projectArgument } from '../project.ts';
import { messages } from './messages.ts';

export default defineCommand({
  name: 'validate',
  summary: messages.validate,
  parameters: { loaded: projectArgument },
  run({ loaded }, { language }) {
    // The pack is built and thrown away, so that a project which passes here is sure to export.
    const { json, lines, errors, summary } = listProblems(
      exportProject(loaded.resolver).problems,
      loaded.onDisk,
      language,
    );
    return { json: { problems: json }, lines: [...lines, summary], failed: errors > 0 };
  },
});
