import { WandSparkles } from 'lucide-react';
import { useState } from 'react';
import { formatAmount, formatDuration } from '#core/base/text/format.ts';
import { parseDuration } from '#core/base/text/parse-number.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { listNaming } from '#core/game/generators/rows.ts';
import { applyShape, findShape, measureFirstReset, SHAPES, type Shape } from '#core/game/prestige/gain.ts';
import { aimFirstReset, readAimedSeconds } from '#core/game/prestige/reset-edits.ts';
import { listSlotsInPlayOrder } from '#core/game/progression/slot-view.ts';
import { resets } from '#core/game/wallets/reset-tables.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { Field, NumberInput, Select } from '#renderer/base/controls/fields.tsx';
import { Section } from '#renderer/base/controls/layout.tsx';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';
import { runCommand } from '#renderer/base/state/command.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { reportError } from '#renderer/base/state/toasts.ts';
import { CellField } from '#renderer/parts/field/cell-field.tsx';
import { messages } from './messages.ts';
import { livesJob } from './prestige.job.ts';

interface FormProps {
  reset: string;
  policy: string;
}

const HOUR_SECONDS = 3600;
const YEAR_SECONDS = 365 * 86_400;

function GainFields({ reset, policy }: FormProps) {
  const resolver = useResolver();
  const at = (column: string) => addressOf(resets.name, reset, column);
  const shape = findShape(resolver, reset);
  const { gained, earned, timesToDouble } = measureFirstReset(resolver, reset, policy);
  const currency = resolver.value(resets, reset, 'currency');
  const options = [
    ...(Object.keys(SHAPES) as Shape[]).map((value) => ({ value, label: SHAPES[value].label })),
    ...(shape ? [] : [{ value: '' as const, label: messages.ownShape }]),
  ];
  const isUsed = (column: string) => resolver.cell(resets.name, reset, column)?.source !== 'blank';
  return (
    <Section title={messages.pays}>
      <Field label={messages.shape}>
        <Select<Shape | ''>
          label={messages.shape}
          options={options}
          value={shape ?? ''}
          onChange={(next) => next && edit(messages.changeShape, (project) => applyShape(project, reset, policy, next))}
        />
      </Field>
      <CellField address={at('gain')} />
      {earned !== undefined && (
        <p className="field-hint" role="status">
          {t(messages.firstNeeds({ gained: formatAmount(gained), earned: formatAmount(earned) }))}{' '}
          {!!timesToDouble && t(messages.doubling({ times: formatAmount(timesToDouble) }))}
        </p>
      )}
      <div className="prestige-pair">
        {currency === undefined || resolver.keys('currencies').length > 1 ? (
          <CellField address={at('currency')} />
        ) : (
          <CellField address={addressOf('currencies', currency, 'name')} label={messages.currencyName} />
        )}
        <CellField address={at('cumulative')} />
        {(listSlotsInPlayOrder(resolver).length > 1 || isUsed('scope')) && <CellField address={at('scope')} />}
        {(resolver.keys('gates').length > 0 || isUsed('gate')) && <CellField address={at('gate')} />}
      </div>
      {currency !== undefined &&
        listNaming(resolver.project, 'modifiers', 'perCurrency', currency).map(({ key }) => (
          <CellField
            key={key}
            address={addressOf('modifiers', key, 'value')}
            label={nameOfRow(resolver, 'modifiers', key)}
          />
        ))}
    </Section>
  );
}

/** Until a time is typed, it holds the one aimed at, or else the one that the player takes now. */
function TuneForm({ reset, policy }: FormProps) {
  const [typed, setSeconds] = useState<number>();
  const aimed = readAimedSeconds(useResolver(), policy);
  const taken = useJob(livesJob, policy).value?.find(({ gained }) => gained !== undefined)?.seconds;
  const seconds = typed ?? parseDuration(formatDuration(aimed ?? taken ?? HOUR_SECONDS).en) ?? HOUR_SECONDS;
  const tune = async () => {
    await edit(messages.aim, (project) => aimFirstReset(project, reset, policy, seconds, getLanguage()));
    await runCommand('start-tuning');
  };
  return (
    <form
      className="prestige-pair"
      onSubmit={(event) => {
        event.preventDefault();
        tune().catch(reportError);
      }}
    >
      <Field label={messages.wanted}>
        <NumberInput value={seconds} onChange={setSeconds} unit="seconds" min={10} max={YEAR_SECONDS} />
      </Field>
      <Button type="submit" icon={WandSparkles} title={t(messages.tuneHint)}>
        {t(messages.tune)}
      </Button>
    </form>
  );
}

export function ResetForm({ reset, policy }: FormProps) {
  const resolver = useResolver();
  return (
    <div className="prestige-form scroll">
      <GainFields reset={reset} policy={policy} />
      <Section title={messages.habit({ player: nameOfRow(resolver, 'policies', policy) })}>
        <div className="prestige-pair">
          <CellField address={addressOf('policies', policy, 'resetAtLeast')} label={messages.atLeast} />
          <CellField address={addressOf('policies', policy, 'resetRatio')} />
        </div>
        <TuneForm key={policy} reset={reset} policy={policy} />
      </Section>
    </div>
  );
}
