import { attempt } from '#core/base/text/failure.ts';
import type { Language, Text } from '#core/base/text/text.ts';
import type { Project } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { diffProjects } from '#core/tools/diff/diff-projects.ts';
import type { Block, Cell, Section } from '#core/tools/document/blocks.ts';
import { buildPack } from '#core/tools/export/build-pack.ts';
import { shortRelease } from '#core/tools/pack/manifest.ts';
import { type ListedPack, parsePack } from '#core/tools/pack/open-pack.ts';
import { compareForSaves } from '#core/tools/release/plan-release.ts';
import { wordByName } from '#core/tools/release/wording.ts';
import { applyVariant, variantOf } from '#core/tools/variants/view.ts';
import { type MeasuredPacing, measurePacing, TARGET_HEADINGS } from '../review/pacing.ts';
import { outlineReview, reviewPacing } from '../review/review.ts';
import type { Earlier } from './earlier.ts';
import { messages } from './messages.ts';
import { type Answered, BLANK, joinSentences, listSome, noteMore } from './shared.ts';

export interface Changes extends Answered {
  readonly appendix?: Section;
}

const MOST_LINES = 10;
const LIMITS = { rowsPerTable: 15, layouts: 2, pacingLines: MOST_LINES };
const TONES = { better: 'good', worse: 'bad', slower: undefined, faster: undefined } as const;

function compareProjects(after: Resolver, earlier: Project, now: MeasuredPacing | undefined, language: Language) {
  const before = new Resolver(applyVariant(earlier, variantOf(after.project)));
  const differences = diffProjects(before.project, after.project);
  if (differences.length === 0) return { answer: messages.nothing, blocks: [] };
  const pacing = reviewPacing(after, now, measurePacing(before));
  const { changes = [], targets = [] } = pacing ?? {};
  const list = changes.slice(0, MOST_LINES).map(({ text, tone }): Cell => ({ words: text, tone: TONES[tone] }));
  const blocks: Block[] = [
    ...(list.length > 0 ? [{ list }] : pacing ? [{ paragraph: messages.samePacing }] : []),
    ...noteMore(changes, MOST_LINES),
    { headings: TARGET_HEADINGS, rows: targets.map(({ cells }) => cells), figures: [1, 2, 3] },
  ];
  const cells = outlineReview({ before, after, differences }, language, LIMITS).map(
    (block): Block => ('table' in block ? { headings: block.table[0] ?? [], rows: block.table.slice(1) } : block),
  );
  return {
    answer: messages.changeCount({ count: differences.length }),
    detail: changes[0]?.text ?? (pacing && messages.samePacing),
    blocks: pacing ? blocks : [],
    appendix: { title: messages.changedCells, blocks: cells },
  };
}

/** All that the record of a release can tell: the rows that came and went, and what saves would trip over. */
function compareRecord(resolver: Resolver, shipped: ListedPack, next: ListedPack) {
  const words = wordByName(resolver.schema);
  const { comparison, tables, risks } = compareForSaves(shipped, next, words);
  const rows = tables.flatMap((table) => {
    const old = shipped.rows(table).map(({ key }) => ({ key, heir: comparison.follow(table, key)?.key }));
    const kept = new Set(old.map(({ heir }) => heir));
    const added = next.rows(table).flatMap(({ key }) => (kept.has(key) ? [] : key));
    const removed = old.flatMap(({ key, heir }) => (heir === undefined ? key : []));
    const describe = (pack: ListedPack, keys: readonly string[]): Cell =>
      keys.length === 0
        ? BLANK
        : {
            words: String(keys.length),
            aside: listSome(keys.slice(0, MOST_LINES).map((key) => words.row(pack, table, key))),
          };
    return added.length + removed.length > 0
      ? [[words.table(table), describe(next, added), describe(shipped, removed)]]
      : [];
  });
  const verdict = risks.length > 0 ? messages.riskCount({ count: risks.length }) : messages.noRisks;
  const listed: Block[] = [
    { paragraph: verdict, tone: risks.length > 0 ? 'bad' : undefined },
    ...(risks.length > 0 ? [{ list: risks.slice(0, MOST_LINES).map(({ message }) => message) }] : []),
    ...noteMore(risks, MOST_LINES),
  ];
  return { verdict, risks: listed, rows: { headings: [messages.table, messages.added, messages.removed], rows } };
}

interface Found {
  readonly answer: Text;
  readonly detail?: Text;
  readonly blocks: readonly Block[];
  readonly appendix?: Section;
}

/** `hasErrors` says that the project has no pack to compare. */
export function answerChanges(
  resolver: Resolver,
  pacing: MeasuredPacing | undefined,
  { earlier, language, hasErrors }: { earlier?: Earlier; language: Language; hasErrors: boolean },
): Changes {
  if (!earlier)
    return {
      answer: {
        question: messages.changesQuestionBare,
        answer: messages.notCompared,
        detail: messages.nothingToCompare,
      },
    };
  const compare = (project: Project) => compareProjects(resolver, project, pacing, language);
  const compareShipped = (shipped: ListedPack): Found => {
    const next = hasErrors ? undefined : parsePack(buildPack(resolver));
    if (next?.release === shipped.release && variantOf(resolver.project) === undefined)
      return { answer: messages.nothing, detail: messages.asShipped, blocks: [] };
    const record = next && compareRecord(resolver, shipped, next);
    const { project } = earlier;
    const isWhatShipped =
      project && attempt(() => buildPack(new Resolver(project)).manifest.release).value === shipped.release;
    if (isWhatShipped) {
      const found = compare(project);
      const detail = joinSentences([found.detail, record?.verdict]);
      return { ...found, detail, blocks: [...found.blocks, ...(record?.risks ?? [])] };
    }
    if (!record) return { answer: messages.notCompared, detail: messages.cannotBuild, blocks: [] };
    const blocks = [{ paragraph: messages.onlyRecord }, record.rows, ...record.risks];
    return { answer: messages.differs, detail: record.verdict, blocks };
  };
  const isRevision = 'revision' in earlier;
  const since = isRevision
    ? messages.revision({ name: earlier.revision })
    : messages.release({ name: shortRelease(earlier.shipped) });
  const { answer, detail, blocks, appendix }: Found = isRevision
    ? compare(earlier.project)
    : compareShipped(earlier.shipped);
  return {
    answer: { question: messages.changesQuestion({ since }), answer, detail },
    section: blocks.length > 0 ? { title: messages.changes({ since }), blocks } : undefined,
    appendix,
  };
}
