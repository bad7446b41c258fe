import { Failure } from '#core/base/text/failure.ts';
import type { Project } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { variants } from '#core/engine/schema/variant-tables.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { addVariant, deleteVariant, promoteVariant } from '#core/tools/variants/edits.ts';
import { listVariantCells, listVariants } from '#core/tools/variants/view.ts';
import { defineCommand } from '../command.ts';
import { option } from '../parameters.ts';
import { projectArgument } from '../project.ts';
import { messages } from '../variant-messages.ts';

function describeVariants(project: Project) {
  const resolver = new Resolver(project);
  return listVariants(project).map((key) => ({
    key,
    name: nameOfRow(resolver, variants.name, key),
    cells: listVariantCells(project, key).map(({ address, base = null, value = null }) => ({ address, base, value })),
  }));
}

export default defineCommand({
  name: 'variants',
  summary: messages.summary,
  parameters: {
    loaded: projectArgument,
    added: option('--add <KEY>', messages.addHelp),
    promoted: option('--promote <KEY>', messages.promoteHelp),
    deleted: option('--delete <KEY>', messages.deleteHelp),
  },
  async run({ loaded, ...keys }) {
    const edits = {
      added: (project: Project, key: string) => addVariant(project, key, { from: loaded.variant }),
      promoted: promoteVariant,
      deleted: deleteVariant,
    };
    const [asked, ...others] = (['added', 'promoted', 'deleted'] as const).filter((kind) => keys[kind] !== undefined);
    if (others.length > 0) throw new Failure(messages.onlyOne);
    const key = (asked && keys[asked]) ?? '';
    const saved = asked && (await loaded.save((project) => edits[asked](project, key), { isInBase: true }));
    const listed = describeVariants(saved?.stored.project ?? loaded.project);
    const lines = listed.flatMap(({ key, name, cells }) => [
      messages.heading({ key, name, count: cells.length }),
      ...cells.map(({ address, base, value }) => `  ${address}: ${JSON.stringify(base)} → ${JSON.stringify(value)}`),
    ]);
    return {
      json: { ...(asked && { [asked]: key }), variants: listed },
      lines: asked ? [messages[asked]({ key })] : lines.length > 0 ? lines : [messages.none],
    };
  },
});
