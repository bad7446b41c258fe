import { Failure } from '#core/base/text/failure.ts';
import type { Language } from '#core/base/text/text.ts';
import { readWholeProject } from '#core/engine/files/files.ts';
import type { Project } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { printMarkdown } from '#core/game/review/markdown.ts';
import { measurePacing } from '#core/game/review/pacing.ts';
import { type Block, outlineReview, reviewPacing } from '#core/game/review/review.ts';
import { diffProjects } from '#core/tools/diff/diff-projects.ts';
import { readMergedProject } from '#core/tools/host/disk-project.ts';
import { applyVariant } from '#core/tools/variants/view.ts';
import type { Disk } from '../../host/disk.ts';
import { readRevision } from '../../host/git.ts';
import { findProjectFolder } from '../../host/project-folder.ts';
import { defineCommand } from '../command.ts';
import { messages as common } from '../messages.ts';
import { formatTable } from '../output.ts';
import { argument, flag, option, optionalArgument, repeatedOption } from '../parameters.ts';
import { adjustProject, readWholeFolder, variantOption } from '../project.ts';
import { messages } from './team-messages.ts';

async function readSide(disk: Disk, path: string, revision?: string): Promise<Project> {
  try {
    if (revision === undefined) return (await readWholeFolder(disk, path)).stored.project;
    const files = await readRevision(await findProjectFolder(disk, path), revision);
    return readMergedProject(new Map(files.map((file) => [file.path, file.text])), readWholeProject).project;
  } catch (thrown) {
    // Both sides have a file of that name, so a fault within one must say which.
    if (!(thrown instanceof Failure) || thrown.place.line === undefined) throw thrown;
    throw new Failure(messages.inProject({ project: revision ?? path, reason: thrown.text }), thrown.place);
  }
}

function printBlock(block: Block, language: Language): readonly string[] {
  if ('heading' in block) return ['', block.heading];
  if ('paragraph' in block) return [block.paragraph];
  const lines = 'table' in block ? formatTable(block.table, language) : 'list' in block ? block.list : block.drawing;
  return lines.map((line) => `  ${line}`);
}

export default defineCommand({
  name: 'diff',
  summary: messages.diff,
  parameters: {
    first: argument('BEFORE', messages.firstHelp),
    second: optionalArgument('AFTER', messages.secondHelp),
    revision: option('--revision <REVISION>', messages.revisionHelp),
    isMarkdown: flag('--markdown', messages.markdownHelp),
    hasPacing: flag('--no-pacing', messages.pacingHelp),
    assignments: repeatedOption('--set <ADDRESS=VALUE>', common.setHelp),
    variant: variantOption,
  },
  async run({ first, second, revision, isMarkdown, hasPacing, assignments, variant }, { disk, language }) {
    const after = new Resolver(adjustProject(await readSide(disk, second ?? first), variant, assignments));
    const earlier = await readSide(disk, first, revision ?? (second === undefined ? 'HEAD' : undefined));
    const before = new Resolver(applyVariant(earlier, variant));
    const differences = diffProjects(before.project, after.project);
    const isPlayed = hasPacing && differences.length > 0;
    const pacing = isPlayed ? reviewPacing(after, measurePacing(after), measurePacing(before)) : undefined;
    const review = { before, after, differences, pacing };
    return {
      json: {
        changes: differences.map(({ address, from, to }) => ({ address, from, to })),
        pacing: (pacing?.changes ?? []).map(({ text, tone, address }) => ({ message: text[language], tone, address })),
        targets: (pacing?.targets ?? []).map(({ now, old }) => ({
          key: now.key,
          from: old?.value ?? null,
          to: now.value,
          met: now.met,
        })),
      },
      lines: isMarkdown
        ? printMarkdown(review, language)
        : outlineReview(review, language).flatMap((block) => printBlock(block, language)),
    };
  },
});
