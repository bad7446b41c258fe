import type { Language, Text } from '#core/base/text/text.ts';
import { type SchemaComparison, summarizeSchemas } from '#core/tools/export/schema-changes.ts';
import { type FileSize, formatBytes } from '#core/tools/pack/sizes.ts';
import { messages } from './export-messages.ts';
import { formatTable } from './output.ts';

export function reportSchemas(comparison: SchemaComparison | undefined, language: Language) {
  if (!comparison) return { json: {}, lines: [] };
  const { release, isRefused, changes } = comparison;
  const listed = changes.map((change) => ({ ...change, message: change.message[language] }));
  const lines = changes.map(({ kind, file, column, message }) =>
    messages[kind]({ place: [file, column].filter(Boolean).join('.'), change: message }),
  );
  const summary = summarizeSchemas(comparison);
  return {
    json: { schemaChanges: { since: release, isRefused, changes: listed } },
    lines: lines.length > 0 ? [...lines, isRefused ? messages.warning({ words: summary }) : summary] : [],
  };
}

export function formatSizes(sizes: readonly FileSize[], language: Language): (Text | string)[] {
  const total = sizes.reduce((sum, { bytes }) => sum + bytes, 0);
  const rows = sizes.map(({ name, bytes }) => [name, formatBytes(bytes), `${Math.round((100 * bytes) / total)}%`]);
  return formatTable([[messages.file, messages.size, messages.share], ...rows], language);
}
