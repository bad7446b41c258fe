import { defineCommand } from '../command.ts';
import { listProblems } from '../problems.ts';
import { checkProject, projectArgument } from '../project.ts';
import { messages } from './messages.ts';

export default defineCommand({
  name: 'validate',
  summary: messages.validate,
  parameters: { loaded: projectArgument },
  async run({ loaded }, { language }) {
    const problems = (await checkProject(loaded)).filter(
      ({ variant }) => variant === undefined || variant === (loaded.variant ?? variant),
    );
    const { json, lines, errors, summary } = listProblems(problems, loaded.onDisk, language);
    return { json: { problems: json }, lines: [...lines, summary], failed: errors > 0 };
  },
});
