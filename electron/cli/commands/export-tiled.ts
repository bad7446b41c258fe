import { Failure } from '#core/base/text/failure.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { exportTiledMap } from '#core/game/tiled/export-map.ts';
import { commandMessages as messages } from '#core/game/tiled/messages.ts';
import { replaceFile } from '../../host/files.ts';
import { defineCommand } from '../command.ts';
import { argument, requiredOption } from '../parameters.ts';
import { projectArgument } from '../project.ts';

export default defineCommand({
  name: 'export-tiled',
  summary: messages.export,
  parameters: {
    loaded: projectArgument,
    layout: argument('LAYOUT', messages.exportLayout),
    out: requiredOption('--out <FILE>', messages.exportOut),
  },
  async run({ loaded: { resolver }, layout, out }, { disk }) {
    resolver.requireAddress(addressOf('layouts', layout));
    if (!/\.tmx$/i.test(out)) throw new Failure(messages.needsTmx({ file: out }), { file: out });
    await replaceFile(disk, out, exportTiledMap(resolver, layout));
    return { json: { layout, file: out }, lines: [messages.exported({ layout, file: out })] };
  },
});
