import './changes.css';
import { CircleCheck, ClipboardCopy, FolderOpen } from 'lucide-react';
import { useDeferredValue, useMemo, useState } from 'react';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { pairLayouts } from '#core/game/review/layouts.ts';
import { printMarkdown } from '#core/game/review/markdown.ts';
import type { Review } from '#core/game/review/review.ts';
import { createDescriber } from '#core/tools/diff/describe.ts';
import { type Difference, diffProjects } from '#core/tools/diff/diff-projects.ts';
import { messages as words } from '#core/tools/diff/messages.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { EmptyState, PageFrame, Section } from '#renderer/base/controls/layout.tsx';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';
import { goTo } from '#renderer/base/state/navigation.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { notify, reportError } from '#renderer/base/state/toasts.ts';
import { ChangeList } from '#renderer/parts/change-list/change-list.tsx';
import { FileFailure } from '#renderer/parts/files/use-attempt.tsx';
import { useComparison, useEarlier } from './comparison.ts';
import { ComparisonPicker } from './comparison-picker.tsx';
import { LayoutPairs } from './layout-pairs.tsx';
import { messages } from './messages.ts';
import { PacingSection, usePacing } from './pacing-section.tsx';

function filterDifferences({ before, after, differences }: Review, filter: string): readonly Difference[] {
  const wanted = filter.trim().toLowerCase();
  if (wanted === '') return differences;
  const describe = createDescriber(before.project, after.project, getLanguage());
  return differences.filter((each) =>
    [each.address, ...Object.values(describe(each))].some((part) => part.toLowerCase().includes(wanted)),
  );
}

function ReviewSections(review: Review) {
  const { before, after, differences } = review;
  const [filter, setFilter] = useState('');
  const settledFilter = useDeferredValue(filter);
  const shown = useMemo(
    () => filterDifferences({ before, after, differences }, settledFilter),
    [before, after, differences, settledFilter],
  );
  const pairs = useMemo(() => pairLayouts(before, after, differences), [before, after, differences]);
  const pacing = usePacing(before, after);
  const copy = () => {
    const lines = printMarkdown({ ...review, pacing: pacing?.review }, getLanguage());
    navigator.clipboard.writeText(`${lines.join('\n')}\n`).then(() => notify(messages.copied), reportError);
  };
  const actions = (
    <>
      <input
        type="search"
        className="input"
        aria-label={t(messages.filter)}
        placeholder={t(messages.filter)}
        value={filter}
        onChange={(event) => setFilter(event.target.value)}
      />
      <Button icon={ClipboardCopy} disabled={pacing?.jobs.some(({ isPending }) => isPending)} onClick={copy}>
        {t(messages.copy)}
      </Button>
    </>
  );
  return (
    <>
      <Section title={words.count({ count: differences.length })} actions={actions}>
        <ChangeList
          changes={shown}
          before={before.project}
          after={after.project}
          onPick={({ address }) => goTo(address)}
        />
      </Section>
      <LayoutPairs pairs={pairs} before={before} after={after} />
      {pacing && <PacingSection {...pacing} />}
    </>
  );
}

function Differences({ before }: { before: Resolver }) {
  const after = useResolver();
  const isSaved = useComparison(({ kind }) => kind === 'saved');
  const differences = useMemo(() => diffProjects(before.project, after.project), [before, after.project]);
  if (differences.length > 0) return <ReviewSections before={before} after={after} differences={differences} />;
  return (
    <EmptyState icon={CircleCheck} title={messages.same} hint={isSaved ? messages.sameAsSaved : messages.sameAsOther} />
  );
}

/** What was changed, how the layouts look now, and what it all does to the players. */
export function ChangesPage() {
  const { kind, revision, folder } = useComparison();
  const { before, failure, isReading } = useEarlier();
  const source = kind === 'revision' ? revision : folder;
  const description = kind === 'saved' ? messages.sinceSaved : source && messages.sinceOther({ source });
  return (
    <PageFrame title={messages.changes} description={description} actions={<ComparisonPicker />}>
      <FileFailure failure={failure} />
      {isReading && (
        <p className="muted late" aria-busy>
          {t(messages.reading)}
        </p>
      )}
      {kind === 'folder' && !folder && (
        <EmptyState icon={FolderOpen} title={messages.chooseTitle} hint={messages.chooseHint} />
      )}
      {before && <Differences before={before} />}
    </PageFrame>
  );
}
