import { defineMessages } from '#core/base/text/text.ts';
import type { LeftOut } from '#core/engine/resolve/sift-rows.ts';
import { leaveOutUnfinished } from '#core/engine/resolve/unfinished.ts';
import { t } from '../state/appearance.ts';
import { goTo } from '../state/navigation.ts';
import { useResolver } from '../state/project.ts';
import { Button } from './buttons.tsx';
import { Notice } from './layout.tsx';
import { messages as common } from './messages.ts';

const messages = defineMessages({
  leftOut: [
    'These results leave out {count} {count|row that is|rows that are} unfinished or wrong.',
    '此结果未计入 {count} 个未完成或有误的行。',
  ],
});

/** Says that a result goes on without some rows, and leads to the first of them. */
export function LeftOutNotice({ leftOut }: { leftOut: readonly LeftOut[] | undefined }) {
  const first = leftOut?.[0];
  if (!first) return null;
  const { address } = first.place;
  return (
    <Notice tone="warning" actions={address && <Button onClick={() => goTo(address)}>{t(common.goThere)}</Button>}>
      {t(messages.leftOut({ count: leftOut.length }))}
    </Notice>
  );
}

/** The same for the results of a job that `skipsUnfinished`. `also` is what the job itself left out. */
export function UnfinishedNotice({ also = [] }: { also?: readonly LeftOut[] }) {
  return <LeftOutNotice leftOut={[...leaveOutUnfinished(useResolver().project).leftOut, ...also]} />;
}
