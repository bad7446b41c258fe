import { useMemo, useState } from 'react';
import { setColumnFormula } from '#core/engine/edits/column-definitions.ts';
import { patchRowsAt } from '#core/engine/edits/rows.ts';
import { type Project, rowsOf, storedCell } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Column } from '#core/engine/schema/descriptor.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { closeBrackets } from '#core/tools/assist/brackets.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { Checkbox } from '#renderer/base/controls/fields.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { FormulaEditor } from './formula-editor.tsx';
import { FormulaResult } from './formula-result.tsx';
import { messages } from './messages.ts';

const ROWS_SHOWN = 5;

/** A formula as it is stored, from the text of a field that takes nothing else. */
export function toSource(typed: string): string | undefined {
  return closeBrackets(typed.replace(/^\s*[=＝]/, '').trim()) || undefined;
}

/** The formula that a column has with none of the designer's. */
export function findBuiltInFormula(project: Project, table: string, name: string): string | undefined {
  return schemaOf(setColumnFormula(project, table, name, undefined))
    .tables.get(table)
    ?.columns.get(name)?.formula;
}

export async function editColumnFormula(table: string, name: string): Promise<void> {
  const { project, schema } = getResolver();
  const column = schema.tables.get(table)?.columns.get(name);
  if (!column) return;
  const change = await openDialog<(project: Project) => Project>((close) => (
    <ColumnFormulaDialog project={project} table={table} column={column} onClose={close} />
  ));
  if (change) await edit(messages.setColumnFormula({ column: column.label }), change);
}

interface ColumnFormulaDialogProps {
  project: Project;
  table: string;
  column: Column;
  onClose(change: (project: Project) => Project): void;
}

function ColumnFormulaDialog({ project, table, column, onClose }: ColumnFormulaDialogProps) {
  const { name } = column;
  const [text, setText] = useState(`=${column.formula ?? ''}`);
  const [clearsCells, setClearsCells] = useState(false);
  const builtIn = useMemo(() => findBuiltInFormula(project, table, name), [project, table, name]);
  const listFilled = (of: Project) =>
    rowsOf(of, table).flatMap((row, index) => ((storedCell(row, name) ?? null) === null ? [] : index));
  const change = (before: Project) => {
    const source = toSource(text);
    const cleared = (clearsCells ? listFilled(before) : []).map((index) => [index, { [name]: undefined }] as const);
    return setColumnFormula(patchRowsAt(before, table, cleared), table, name, source === builtIn ? undefined : source);
  };
  const trial = new Resolver(change(project));
  const filled = listFilled(project).length;
  return (
    <Dialog
      title={messages.formulaOf({ column: column.label })}
      description={messages.columnFormulaHint}
      size="wide"
      submit={{ label: messages.apply, onSubmit: () => onClose(change) }}
      actions={
        builtIn !== undefined && (
          <Button disabled={toSource(text) === builtIn} onClick={() => setText(`=${builtIn}`)}>
            {t(messages.useBuiltIn)}
          </Button>
        )
      }
    >
      <FormulaEditor
        label={messages.formula}
        value={text}
        at={{ table, column: name }}
        autoFocus
        hidesResult={rowsOf(project, table).length > 0}
        onType={setText}
        onDone={(key) => key === 'Enter' && onClose(change)}
      />
      {filled > 0 && (
        <Checkbox label={messages.clearCells({ count: filled })} checked={clearsCells} onChange={setClearsCells} />
      )}
      <table className="report formula-trial" aria-label={t(messages.firstRows)}>
        <tbody>
          {trial
            .storedRows(table)
            .slice(0, ROWS_SHOWN)
            .map(({ key }, index) => {
              const cell = trial.cellAt(table, index, name);
              return (
                <tr key={key}>
                  <th className="clip">{key}</th>
                  <td>
                    <FormulaResult result={cell?.fault ?? cell?.value} at={{ table, column: name }} />
                  </td>
                  <td className="muted number">
                    {(cell?.source === 'value' || cell?.source === 'formula') && t(messages.ownValue)}
                  </td>
                </tr>
              );
            })}
        </tbody>
      </table>
    </Dialog>
  );
}
