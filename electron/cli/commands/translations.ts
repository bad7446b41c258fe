import { Failure } from '#core/base/text/failure.ts';
import { runChecks } from '#core/engine/checks/run-checks.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { getSourceLanguage, listLanguageTags } from '#core/engine/texts/translated.ts';
import { checkTranslations } from '#core/tools/translations/checks.ts';
import { readTexts, requireFormat, writeTexts } from '#core/tools/translations/exchange/formats.ts';
import { applyIntake, countIntake, describeIntake, planIntake } from '#core/tools/translations/exchange/plan-intake.ts';
import { gatherOutgoing } from '#core/tools/translations/exchange/units.ts';
import { requireTargetTag, requireTranslationTables } from '#core/tools/translations/language-tags.ts';
import { countStatuses, listSourceTexts, resolveSources } from '#core/tools/translations/source-texts.ts';
import { readChosenFile, replaceFile } from '../../host/files.ts';
import { poFiles } from '../../host/po-files.ts';
import { type Context, defineCommand, type Report } from '../command.ts';
import { formatTable } from '../output.ts';
import { flag, option } from '../parameters.ts';
import { listProblems } from '../problems.ts';
import { type LoadedProject, projectArgument } from '../project.ts';
import { messages } from './translations-messages.ts';

function countTexts(resolver: Resolver, only: string | undefined, { language }: Context): Report {
  const texts = listSourceTexts(resolver).length;
  const tags = only === undefined ? listLanguageTags(resolver) : [only];
  const languages = tags.map((tag) => ({ language: tag, ...countStatuses(resolver, tag) }));
  const rows = languages.map(({ language: tag, done, stale, missing }) => [tag, ...[done, stale, missing].map(String)]);
  const table = formatTable([[messages.tag, messages.done, messages.stale, messages.missing], ...rows], language);
  return {
    json: { sourceLanguage: getSourceLanguage(resolver), texts, languages },
    lines: tags.length > 0 ? table : [messages.noLanguages({ count: texts })],
  };
}

async function takeIn(
  loaded: LoadedProject,
  { file, wanted, isDryRun }: { file: string; wanted: string | undefined; isDryRun: boolean },
  { disk, language }: Context,
): Promise<Report> {
  const resolver = resolveSources(loaded.resolver);
  const parts = await readTexts(resolver, { bytes: await readChosenFile(disk, file), file, wanted }, poFiles);
  const intakes = planIntake(resolver, parts, file, wanted);
  const onDisk = isDryRun
    ? loaded.onDisk
    : await loaded.save((project) => applyIntake(project, intakes), { isInBase: true });
  const after = new Resolver(isDryRun ? applyIntake(resolver.project, intakes) : onDisk.stored.project);
  const problems = listProblems(runChecks(after, [checkTranslations]), onDisk, language);
  const skipped = intakes.flatMap((intake) => intake.skipped);
  return {
    json: {
      languages: intakes.map((intake) => ({ language: intake.language, ...countIntake(intake) })),
      changes: intakes.flatMap(({ language: tag, changes }) =>
        changes.map(({ address, kind, before, text }) => ({ language: tag, address, kind, before, text })),
      ),
      unknown: [...new Set(skipped.flatMap(({ address, isUnknown }) => (isUnknown ? address : [])))],
      skipped: skipped.map(({ address, place, reason }) => ({ address, cell: place, reason: reason[language] })),
      problems: problems.json,
    },
    lines: [
      ...skipped.map(({ address, place, reason }) =>
        messages.skipped({ place: [place, address].filter(Boolean).join(' '), reason }),
      ),
      ...problems.lines,
      ...intakes.flatMap(describeIntake),
      ...(isDryRun ? [messages.nothingSaved] : []),
    ],
    failed: problems.errors > 0,
  };
}

export default defineCommand({
  name: 'translations',
  summary: messages.summary,
  parameters: {
    loaded: projectArgument,
    written: option('--language <TAG>', messages.language),
    out: option('--out <FILE>', messages.out),
    isOnlyToDo: flag('--to-do', messages.toDo),
    file: option('--in <FILE>', messages.in),
    isDryRun: flag('--dry-run', messages.dryRun),
  },
  async run({ loaded, written, out, isOnlyToDo, file, isDryRun }, context) {
    const resolver = resolveSources(loaded.resolver);
    requireTranslationTables(resolver);
    const wanted = written === undefined ? undefined : requireTargetTag(resolver, written);
    if (out !== undefined && file !== undefined) throw new Failure(messages.notBoth);
    if (file !== undefined) return takeIn(loaded, { file, wanted, isDryRun }, context);
    if (out === undefined) return countTexts(resolver, wanted, context);
    if (wanted === undefined) throw new Failure(messages.needsLanguage);
    const outgoing = gatherOutgoing(resolver, wanted, { isOnlyToDo });
    await replaceFile(context.disk, out, await writeTexts(outgoing, requireFormat(out), poFiles));
    const [count, { stale, missing }] = [outgoing.units.length, countStatuses(resolver, wanted)];
    return {
      json: { file: out, language: wanted, texts: count, stale, missing },
      lines: [messages.written({ count, file: out, stale, missing })],
    };
  },
});
