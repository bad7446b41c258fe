import type { Place } from '#core/base/text/failure.ts';
import { joinTexts, type Language, type Text, verbatim } from '#core/base/text/text.ts';
import { isError, type Problem } from '#core/engine/checks/problem.ts';
import { createLocator } from '#core/engine/files/locate.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { rowsOf } from '#core/engine/project/project.ts';
import { variantValues } from '#core/engine/schema/variant-tables.ts';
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
  // A value that a variant brings is mended in that variant's row.
  const findSource = ({ address, variant }: Problem) => {
    const values = variant === undefined ? [] : rowsOf(onDisk.stored.project, variantValues.name);
    const row = values.find((each) => each.variant === variant && each.address === address);
    return row ? addressOf(variantValues.name, row.key, 'value') : address;
  };
  const placed = problems.map((problem) => ({
    ...problem,
    place: { ...locate(findSource(problem)), address: problem.address },
  }));
  const errors = problems.filter(isError).length;
  return {
    json: placed.map(({ severity, message, variant, place: { address, ...place } }) => ({
      severity,
      ...(variant !== undefined && { variant }),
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
