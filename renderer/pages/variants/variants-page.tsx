import './variants.css';
import { ArrowUpToLine, ClipboardCopy, Copy, Pencil, RotateCcw, Split, Trash2 } from 'lucide-react';
import { addressOf } from '#core/engine/project/address.ts';
import { variants, variantValues } from '#core/engine/schema/variant-tables.ts';
import { describePlace } from '#core/engine/typing/place-names.ts';
import { describeIn } from '#core/tools/variants/describe.ts';
import { listVariantCells, listVariants } from '#core/tools/variants/view.ts';
import { CommandButton } from '#renderer/base/commands/menus.tsx';
import { Button, IconButton } from '#renderer/base/controls/buttons.tsx';
import { EmptyState, PageFrame, Section } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { pickVariant } from '#renderer/base/state/editing.ts';
import { goTo, goToTable } from '#renderer/base/state/navigation.ts';
import { useResolver, useVariant } from '#renderer/base/state/project.ts';
import { reportError } from '#renderer/base/state/toasts.ts';
import { CellField } from '#renderer/parts/field/cell-field.tsx';
import { Report, useFirst } from '#renderer/parts/preview/parts.tsx';
import { ProblemBadge } from '#renderer/parts/problems/problem-list.tsx';
import { useProblems } from '#renderer/parts/problems/store.ts';
import { copyPatch, createVariant, nameVariant, promote, remove, resetCell } from './actions.ts';
import { messages } from './messages.ts';

const SHOWN_AT_FIRST = 12;
const VALUES = [messages.inBase, messages.inVariant];

function Cells({ variant }: { variant: string }) {
  const resolver = useResolver();
  const [cells, more] = useFirst(listVariantCells(resolver.project, variant), SHOWN_AT_FIRST);
  if (cells.length === 0) return <p className="muted">{t(messages.noCells)}</p>;
  const show = (address: string) => {
    pickVariant(variant);
    goTo(address);
  };
  return (
    <div className="variant-cells">
      <Report
        label={messages.cellsOf({ name: nameVariant(variant) })}
        headings={[messages.cell, ...VALUES]}
        numbers={[]}
      >
        {cells.map(({ address, cell }) => (
          <tr key={address}>
            <th scope="row">
              <Button variant="link" title={address} onClick={() => show(address)}>
                {t(describePlace(resolver, cell))}
              </Button>
            </th>
            <td>{t(describeIn(resolver, undefined, cell))}</td>
            <td>
              <span className="row">
                <strong className="grow">{t(describeIn(resolver, variant, cell))}</strong>
                <IconButton icon={RotateCcw} label={messages.reset} onClick={() => resetCell(variant, cell)} />
              </span>
            </td>
          </tr>
        ))}
      </Report>
      {more}
    </div>
  );
}

function Variant({ variant }: { variant: string }) {
  const isPicked = useVariant() === variant;
  const problems = useProblems(({ all }) => all).filter((problem) => problem.variant === variant);
  const field = (column: string) => addressOf(variants.name, variant, column);
  const actions = (
    <>
      <ProblemBadge problems={problems} />
      <Button icon={Pencil} disabled={isPicked} onClick={() => pickVariant(variant)}>
        {t(isPicked ? messages.picked : messages.pick)}
      </Button>
      <Button icon={ArrowUpToLine} title={t(messages.promoteHint)} onClick={() => promote(variant)}>
        {t(messages.promote)}
      </Button>
      <Button
        icon={ClipboardCopy}
        title={t(messages.copyPatchHint)}
        onClick={() => copyPatch(variant).catch(reportError)}
      >
        {t(messages.copyPatch)}
      </Button>
      <IconButton icon={Copy} label={messages.copy} onClick={() => createVariant(variant)} />
      <IconButton icon={Trash2} label={messages.delete} onClick={() => remove(variant)} />
    </>
  );
  return (
    <div className={`variant-card ${isPicked ? 'is-picked' : ''}`}>
      <Section title={nameVariant(variant)} actions={actions}>
        <div className="variant-fields">
          <CellField address={field('name')} />
          <CellField address={field('key')} label={messages.key} />
          <CellField address={field('description')} />
        </div>
        <Cells variant={variant} />
      </Section>
    </div>
  );
}

export function VariantsPage() {
  const keys = listVariants(useResolver().project);
  const actions = keys.length > 0 && (
    <>
      <Button variant="quiet" onClick={() => goToTable(variantValues.name)}>
        {t(messages.showRows)}
      </Button>
      <CommandButton id="compare-variants" />
      <CommandButton id="new-variant" />
    </>
  );
  return (
    <PageFrame title={messages.title} description={messages.description} actions={actions}>
      {keys.length === 0 && (
        <EmptyState icon={Split} title={messages.none} hint={messages.noneHint}>
          <CommandButton id="new-variant" />
        </EmptyState>
      )}
      {keys.map((key) => (
        <Variant key={key} variant={key} />
      ))}
    </PageFrame>
  );
}
