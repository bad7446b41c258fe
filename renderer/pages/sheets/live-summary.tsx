import { defineMessages } from '#core/base/text/text.ts';
import { describePlace } from '#core/engine/typing/place-names.ts';
import { describeLiveReport } from '#core/tools/sheets/live-formulas.ts';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { FileFailure } from '#renderer/parts/files/use-attempt.tsx';
import { liveFormulasJob } from './live-formulas.job.ts';

export const liveMessages = defineMessages({
  tick: ['Write Excel formulas, so that the workbook recalculates', '写入 Excel 公式，使工作簿可以重算'],
  counting: ['Counting the formulas…', '正在统计公式…'],
});

/** How many formulas would go out live, and why the others would not. */
export function LiveSummary({ table }: { table: string | undefined }) {
  const resolver = useResolver();
  const { value, failure } = useJob(liveFormulasJob, { table });
  if (failure) return <FileFailure failure={failure} />;
  const lines = value
    ? describeLiveReport(value, (address) => describePlace(resolver, address))
    : [liveMessages.counting];
  return (
    <Notice>
      <div role="status" className="stack">
        {lines.map((line) => (
          <div key={line.en}>{t(line)}</div>
        ))}
      </div>
    </Notice>
  );
}
