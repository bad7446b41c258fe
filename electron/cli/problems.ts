import type { Place } from '#core/base/text/failure.ts';
import { joinTexts, type Language, type Text, verbatim } from '#core/base/text/text.ts';
import { isError, type Problem } from '#core/engine/checks/problem.ts';
import { createLocator } from '#core/engine/files/locate.ts';
import type { DiskProject } from '#core/tools/host/disk-project.ts';
import { messages } from './messages.ts';
import { formatPlace } from './output.ts';

export interface ProblemListing {
  readonly json: readonly object[];
  readonly lines: readonly Text[];
  readonly errors: number;
  readonly firstPlace: Place | undefined;
  readonly summary: Text;
}

/** Problems with their files and lines, as every command prints them. */
export function listProblems(problems: readonly Problem[], onDisk: DiskProject, language: Language): ProblemListing {
  const locate = createLocator(onDisk.stored.project, onDisk.texts);
  const placed = problems.map((problem) => ({ ...problem, place: locate(problem.address) }));
  const errors = problems.filter(isError).length;
  return {
    json: placed.map(({ severity, address, message, place }) => ({
      severity,
      address,
      message: message[language],
      ...place,
    })),
    lines: placed.map(({ severity, message, place }) =>
      joinTexts([messages[severity], verbatim(formatPlace(place)), message], verbatim(': ')),
    ),
    errors,
    firstPlace: placed[0]?.place,
    summary: messages.problemCount({ errors, warnings: problems.length - errors }),
  };
}
