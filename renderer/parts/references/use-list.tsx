import './references.css';
import { useState } from 'react';
import type { Use } from '#core/engine/references/uses.ts';
import { describePlace } from '#core/engine/typing/place-names.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { FormulaText } from '../formula/formula-text.tsx';
import { messages } from './messages.ts';

const PAGE = 200;

function describeUse({ holder, formulaOf }: Use): string {
  const place = t(describePlace(getResolver(), formulaOf ?? holder));
  return formulaOf ? `${place} › ${t(messages.everyRow)}` : place;
}

/** Places that use something. With `onPick`, each leads to its place. */
export function UseList({ uses, onPick }: { uses: readonly Use[]; onPick?(use: Use): void }) {
  const [shown, setShown] = useState(PAGE);
  const Line = onPick ? 'button' : 'div';
  return (
    <ul className="use-list scroll" aria-label={t(messages.uses)}>
      {uses.slice(0, shown).map((use) => (
        <li key={`${use.holder.table} ${use.holder.index} ${use.holder.column}`}>
          <Line type={onPick && 'button'} className="use" onClick={() => onPick?.(use)}>
            <span className="clip">{describeUse(use)}</span>
            {use.formula !== undefined && (
              <span className="clip" title={use.formula}>
                <FormulaText source={use.formula} marked={use.spans} />
              </span>
            )}
          </Line>
        </li>
      ))}
      {uses.length > shown && (
        <li>
          <Button variant="quiet" onClick={() => setShown(shown + PAGE)}>
            {t(messages.showMore({ count: uses.length - shown }))}
          </Button>
        </li>
      )}
    </ul>
  );
}
