import { useState } from 'react';
import type { Schema } from '#core/engine/systems/schema.ts';
import { Field, Select } from '#renderer/base/controls/fields.tsx';
import { messages } from './messages.ts';

/** No table can have this name. */
const NEW_TABLE = '*';

/** The first of table1, table2 and so on that is free. */
export function findFreeName(schema: Schema, taken: readonly string[] = []): string {
  let turn = 1;
  while (schema.tables.has(`table${turn}`) || taken.includes(`table${turn}`)) turn++;
  return `table${turn}`;
}

interface TargetFieldsProps {
  schema: Schema;
  table: string;
  /** The names of the other tables that the import makes. */
  taken?: readonly string[];
  onChange(table: string): void;
}

/** The table that rows go into, or the name of a new one. */
export function TargetFields({ schema, table, taken, onChange }: TargetFieldsProps) {
  // On the way to "dishes2" the name is a table's, and its field must not vanish.
  const [isTyping, setIsTyping] = useState(false);
  const isKnown = schema.tables.has(table);
  return (
    <>
      <Field label={messages.into}>
        <Select
          label={messages.into}
          value={isKnown ? table : NEW_TABLE}
          options={[
            { value: NEW_TABLE, label: messages.newTable },
            ...[...schema.tables.values()].map(({ name, label }) => ({ value: name, label })),
          ]}
          onChange={(name) => onChange(name === NEW_TABLE ? findFreeName(schema, taken) : name)}
        />
      </Field>
      {(!isKnown || isTyping) && (
        <Field label={messages.tableName}>
          <input
            className="input"
            value={table}
            onFocus={() => setIsTyping(true)}
            onBlur={() => setIsTyping(false)}
            onChange={({ target }) => onChange(target.value)}
          />
        </Field>
      )}
    </>
  );
}
