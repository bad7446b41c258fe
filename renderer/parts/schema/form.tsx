import './schema.css';
import { useState } from 'react';
import { catchFailure, Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import type { Json, Project } from '#core/engine/project/project.ts';
import { Field } from '#renderer/base/controls/fields.tsx';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { getProject } from '#renderer/base/state/project.ts';

export type Change = (project: Project) => Project;

export function wordsIn(stored: Json | undefined): string {
  return typeof stored === 'string' || typeof stored === 'number' ? String(stored) : '';
}

interface TextFieldProps {
  label: Text;
  value: string;
  onChange(value: string): void;
  hint?: Text;
  error?: Text;
  placeholder?: string;
  isDisabled?: boolean;
}

export function TextField({ value, onChange, placeholder, isDisabled, ...field }: TextFieldProps) {
  return (
    <Field {...field}>
      <input
        className="input"
        value={value}
        placeholder={placeholder}
        disabled={isDisabled}
        spellCheck={false}
        aria-invalid={field.error !== undefined}
        onChange={({ target }) => onChange(target.value)}
      />
    </Field>
  );
}

/** Tries a change before its dialog closes, so that a refusal costs the designer nothing that they have typed. */
export function useCheckedChange(change: Change, onAccepted: () => void) {
  const [wasRefused, setWasRefused] = useState(false);
  const attempt = () => catchFailure(() => change(getProject()));
  // The reason follows the fields, and goes as soon as they are put right.
  const failure = wasRefused && attempt();
  if (failure && !(failure instanceof Failure)) setWasRefused(false);
  return {
    notice: failure instanceof Failure && (
      <div role="alert">
        <Notice tone="error">{t(failure.text)}</Notice>
      </div>
    ),
    onSubmit() {
      if (attempt() instanceof Failure) setWasRefused(true);
      else onAccepted();
    },
  };
}
