import { useState } from 'react';
import type { Text } from '#core/base/text/text.ts';
import { type Project, rowsOf } from '#core/engine/project/project.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { Dialog } from '#renderer/base/controls/dialogs.tsx';
import { Checkbox } from '#renderer/base/controls/fields.tsx';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { isCancellation } from '#renderer/base/jobs/job-worker.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { useProject } from '#renderer/base/state/project.ts';
import { reportError } from '#renderer/base/state/toasts.ts';
import { askSides } from '#renderer/parts/files/conflicts.tsx';
import { blockMessages } from './block-messages.ts';
import { BlocksView } from './blocks-view.tsx';
import { ColumnMapping } from './column-mapping.tsx';
import { Changes, Counts, describeFrozen, Notes, Refusal } from './import-outcome.tsx';
import { messages } from './messages.ts';
import type { ImportChoices, ImportOutcome } from './sheets.job.ts';
import { type ChoiceFieldsProps, FormatFields, SourceFields } from './source-fields.tsx';
import { type ChosenFile, useImport } from './use-import.ts';

export interface Agreement {
  readonly outcome: ImportOutcome;
  readonly base: Project;
}

/** A refusal may name these, whose controls belong to a block. */
const BLOCK_OPTIONS = /--(range|transpose|no-header|number-rows)/;

const SIDES = { title: messages.conflictTitle, ours: messages.inProject, theirs: messages.inSheet };

type SwitchesProps = ChoiceFieldsProps & { before: Project };

/** The options of the whole file. Each shows only where it could make a difference. */
function Switches({ before, preview, choices, onChange }: SwitchesProps) {
  const { outcome, failure, book, views, isExported } = preview;
  const draw = (option: keyof ImportChoices, label: Text, applies: unknown) =>
    !!(applies || choices[option]) && (
      <Checkbox label={label} checked={!!choices[option]} onChange={(isOn) => onChange({ [option]: isOn })} />
    );
  const updates = (book?.views ?? views).some(
    (view) => view && (!book || view.table !== 'settings') && rowsOf(before, view.table).length > 0,
  );
  return (
    <>
      {draw('removesMissing', messages.removeMissing({ count: outcome?.missingRows ?? 0 }), outcome?.missingRows)}
      {draw('updatesOnly', blockMessages.updateOnly, updates)}
      {!book &&
        draw(
          'addsColumns',
          blockMessages.addColumns,
          outcome?.notes.some(({ en }) => en.includes('--add-columns')) || failure?.en.includes('--add-columns'),
        )}
      {!book && draw('skipsUnreadable', messages.skipUnreadable, failure && views.length > 0)}
      {draw('overwrites', messages.overwrite, isExported)}
    </>
  );
}

function FormulaSwitch({
  preview: { formulaCount: count, outcome },
  choices,
  onChange,
}: Omit<ChoiceFieldsProps, 'schema'>) {
  if (!count) return null;
  const formulas = outcome?.formulas;
  return (
    <div className="row wrap">
      <Checkbox
        label={blockMessages.keepFormulas}
        checked={choices.keepsFormulas ?? true}
        onChange={(keepsFormulas) => onChange({ keepsFormulas })}
      />
      <span className="muted">
        {formulas && t(blockMessages.kept({ kept: formulas.kept, count: formulas.kept + formulas.frozen.length }))}
        {choices.keepsFormulas === false && !formulas && t(blockMessages.valuesOnly({ count }))}
      </span>
    </div>
  );
}

function WholeSheets(fields: SwitchesProps) {
  const { views } = fields.preview;
  const rows = views.reduce((sum, { rowCount }) => sum + rowCount, 0);
  return (
    <>
      <SourceFields {...fields} />
      {views.length === 1 && views[0] && <ColumnMapping {...fields} view={views[0]} />}
      <div className="row wrap import-switches">
        <span className="muted grow">{views.length > 0 && t(messages.found({ rows, sheets: views.length }))}</span>
        <FormulaSwitch {...fields} />
        <Switches {...fields} />
      </div>
    </>
  );
}

export interface ImportDialogProps {
  title: Text;
  description: Text;
  source: ChosenFile;
  /** A project that is yet to be made. By default it is the open one. */
  into?: Project;
  onDone(agreed: Agreement): void;
}

export function ImportDialog({ title, description, source, into, onDone }: ImportDialogProps) {
  const [choices, setChoices] = useState<ImportChoices>({});
  const open = useProject();
  const { preview, before, isCurrent, settle, cells, showArea } = useImport(source, into ?? open, choices);
  const { outcome, failure, book } = preview ?? {};
  const onChange = (changed: ImportChoices) => setChoices((earlier) => ({ ...earlier, ...changed }));
  const fields = preview && { before, schema: schemaOf(before), preview, choices, onChange };
  const conflicts = outcome?.conflicts ?? [];
  const failedBlocks = book?.outcomes.filter((each) => each.failure).length ?? 0;
  const finish = async () => {
    let settled = outcome;
    if (conflicts.length > 0) {
      const choose = await askSides(conflicts, SIDES);
      settled = choose && (await settle(new Map(conflicts.map((conflict) => [conflict.address, choose(conflict)]))));
    }
    if (settled) onDone({ outcome: settled, base: before });
  };
  const actions = (
    <div className="row grow import-summary">
      {!!preview?.sheets.length && !preview.isExported && (
        <Checkbox
          label={blockMessages.byBlocks}
          checked={choices.byBlocks ?? !!book}
          onChange={(byBlocks) => onChange({ byBlocks })}
        />
      )}
      <span className="grow" />
      {book && outcome && <Counts outcome={outcome} />}
    </div>
  );
  return (
    <Dialog
      title={title}
      description={description}
      size="full"
      actions={actions}
      submit={{
        label: conflicts.length > 0 ? messages.settle : messages.import,
        isDisabled: !isCurrent || (!outcome?.changes.length && conflicts.length === 0),
        onSubmit: () => finish().catch((thrown) => isCancellation(thrown) || reportError(thrown)),
      }}
    >
      <div className="import" aria-busy={!isCurrent}>
        {!fields && <Notice>{t(messages.reading)}</Notice>}
        {fields && !book && <WholeSheets {...fields} />}
        {fields && book && (
          <BlocksView
            {...{ book, outcome, before, cells }}
            blocks={choices.blocks ?? book.blocks}
            onChange={(blocks) => onChange({ blocks })}
            onView={showArea}
          >
            <div className="block-fields">
              <FormulaSwitch {...fields} />
              <Switches {...fields} />
              <FormatFields {...fields} />
            </div>
          </BlocksView>
        )}
        {failure && <Refusal reason={failure} />}
        {!book && !preview?.isExported && BLOCK_OPTIONS.test(failure?.en ?? '') && (
          <Notice>{t(blockMessages.needsBlocks)}</Notice>
        )}
        {failedBlocks > 0 && <Notice tone="warning">{t(blockMessages.failedBlocks({ count: failedBlocks }))}</Notice>}
        {conflicts.length > 0 && <Notice tone="warning">{t(messages.conflicts({ count: conflicts.length }))}</Notice>}
        {!book && outcome && <Notes notes={[...outcome.notes, ...describeFrozen(outcome)]} />}
        {!!outcome && outcome.newErrors > 0 && (
          <Notice tone="warning">{t(messages.newErrors({ count: outcome.newErrors }))}</Notice>
        )}
        {!book && outcome && (
          <>
            <Counts outcome={outcome} />
            <Changes outcome={outcome} before={before} />
          </>
        )}
      </div>
    </Dialog>
  );
}
