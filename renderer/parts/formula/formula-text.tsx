import './formula.css';
import type { Span } from '#core/engine/formula/fault.ts';
import { MAX_FORMULA_LENGTH } from '#core/engine/formula/parse.ts';
import { highlight } from '#core/tools/assist/highlight.ts';

interface FormulaTextProps {
  source: string;
  /** Parts to underline as errors. */
  wrong?: readonly Span[];
  /** Parts to draw the eye to. */
  marked?: readonly Span[];
}

/** A formula to read, in the colours that its editor gives it. */
export function FormulaText({ source, wrong = [], marked = [] }: FormulaTextProps) {
  const parts = highlight(source.slice(0, MAX_FORMULA_LENGTH));
  return (
    <code className="formula-text">
      {parts.map(({ start, end, hue }, at) => {
        const touches = (span: Span) => span.start < end && start < span.end;
        const marks = `${wrong.some(touches) ? 'is-wrong' : ''} ${marked.some(touches) ? 'is-marked' : ''}`;
        return (
          <span key={start}>
            {source.slice(parts[at - 1]?.end ?? 0, start)}
            <span className={`hue-${hue} ${marks}`}>{source.slice(start, end)}</span>
          </span>
        );
      })}
      {source.slice(parts.at(-1)?.end ?? 0)}
    </code>
  );
}
