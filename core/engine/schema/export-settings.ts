import { choices, column } from './columns.ts';

export const LOADER_LANGUAGES = ['ts', 'cs', 'lua'] as const;
export type LoaderLanguage = (typeof LOADER_LANGUAGES)[number];

/** These are columns of the `project` table, so they are shared with the team and stay out of the pack. */
export const exportColumns = {
  exportFolder: column(
    'text',
    ['Pack folder', '数据包文件夹'],
    ['Where the pack is written, from the project’s folder.', '数据包的写入位置，相对于项目文件夹。'],
  ),
  exportLoaders: column(
    'list',
    ['Loaders', '加载器'],
    ['The languages for which a typed loader comes with the pack.', '随数据包一起生成哪些语言的类型化加载器。'],
    {
      item: 'enum',
      choices: choices<LoaderLanguage>({
        ts: ['TypeScript', 'TypeScript'],
        cs: ['C# for Unity', 'C#（Unity）'],
        lua: ['Lua', 'Lua'],
      }),
    },
  ),
  exportServerFolder: column(
    'text',
    ['Server’s pack folder', '服务器数据包文件夹'],
    ['Where the server’s pack is written, from the project’s folder.', '服务器数据包的写入位置，相对于项目文件夹。'],
  ),
  exportCodeFolder: column(
    'text',
    ['Code folder', '代码文件夹'],
    [
      'Where the loaders are written, apart from the pack. C# then comes as a Unity package.',
      '加载器的写入位置，与数据包分开。此时 C# 会生成为 Unity 包。',
    ],
  ),
  exportStableNames: column(
    'boolean',
    ['Stable file names', '固定文件名'],
    [
      'A file keeps its name when its content changes, so an engine’s references to it hold.',
      '内容变化时文件名保持不变，引擎中对它的引用不会失效。',
    ],
  ),
  exportAgainst: column(
    'text',
    ['Shipped pack', '已发布的数据包'],
    [
      'The folder of the pack that players have, from the project’s folder. Each export is checked against it.',
      '玩家手中数据包所在的文件夹，相对于项目文件夹。每次导出都会与它比对。',
    ],
  ),
  exportOnSave: column(
    'boolean',
    ['Export on save', '保存时导出'],
    ['The window exports after each save, to feed a running game.', '每次保存后自动导出，供运行中的游戏读取。'],
  ),
};
