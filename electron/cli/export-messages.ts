import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  notAPack: ['This is not a pack: it has no manifest.json.', '这不是数据包：其中没有 manifest.json。'],
  migrationsDropped: [
    'warning: the pack that was here could migrate older saves, from {releases}, and this one cannot. Before shipping, record what players have with “idlewright ship”, or export with --against.',
    '警告：原先的包可以迁移版本 {releases} 的旧存档，而新包不能。发布前请用“idlewright ship”记录玩家手中的数据包，或使用 --against 导出。',
  ],
  stranded: [
    'warning: this pack refuses saves from {releases}, which had shipped.',
    '警告：此数据包无法加载已发布版本 {releases} 的存档。',
  ],
  settingUnused: [
    'warning: project.exportAgainst is not used, because shipped.json records what players have. Clear the setting.',
    '警告：shipped.json 已记录玩家手中的版本，因此未使用 project.exportAgainst。请清除该设置。',
  ],
  againstItself: [
    'warning: project.exportAgainst is the export folder, so every trial counts as shipped. Record what players have with “idlewright ship”.',
    '警告：project.exportAgainst 就是导出文件夹，因此每次试导出都会被当作已发布。请用“idlewright ship”记录玩家手中的数据包。',
  ],
  ship: [
    'record the pack that players have, so that every later export is checked against it',
    '记录玩家手中的数据包，之后每次导出都会与它比对',
  ],
  shippedPack: [
    'the folder or zip that shipped; by default the project’s exportFolder',
    '已发布的文件夹或 zip；默认取项目的 exportFolder',
  ],
  acceptStranding: [
    'record it even if it refuses saves from a release that shipped before',
    '即使它无法加载此前已发布版本的存档，也照样记录',
  ],
  needsPack: [
    'Give the PACK that shipped, or set project.exportFolder.',
    '请指定已发布的 PACK，或设置 project.exportFolder。',
  ],
  replaceRecord: ['{reason} To replace it, add --accept.', '{reason}如要替换它，请加上 --accept。'],
  wouldStrand: [
    'Nothing was recorded, because this pack refuses saves from {releases}, which had shipped. Export it again, or add --accept.',
    '此数据包无法加载已发布版本 {releases} 的存档，因此未作记录。请重新导出，或加上 --accept。',
  ],
  shipped: [
    'Recorded release {release} in shipped.json. Commit it: every later export is checked against it.',
    '已将版本 {release} 记录到 shipped.json。请提交该文件，之后每次导出都会与它比对。',
  ],
  export: ['check a project and write its pack', '检查项目并写出数据包'],
  out: [
    'the folder for the pack, or a file ending in .zip; by default the project’s exportFolder',
    '数据包的输出文件夹，或以 .zip 结尾的文件；默认取项目的 exportFolder',
  ],
  against: [
    'the pack that players have, whose saves must keep working; by default the one that “ship” recorded',
    '玩家手中的数据包，其存档必须仍然可用；默认取“ship”记录的版本',
  ],
  accept: [
    'accept what changes for those saves, and write the map of old IDs to new',
    '接受对存档的影响，并写入新旧 ID 映射',
  ],
  lang: [
    'the loaders to generate: any of ts, cs and lua, as in ts,cs',
    '要生成的加载器：ts、cs、lua 中的任意几个，如 ts,cs',
  ],
  watch: ['export again whenever the project’s files change', '项目文件每次变化后重新导出'],
  needsOut: ['Give --out DIR, or set project.{column}.', '请指定 --out DIR，或设置 project.{column}。'],
  side: [
    'only what ships to that side, with loaders to match; by default what ships to either',
    '只导出发布给该端的内容及相应的加载器；默认导出两端的全部内容',
  ],
  code: [
    'write the loaders to this folder, apart from the pack; C# then comes as a Unity package',
    '将加载器写入此文件夹，与数据包分开；此时 C# 会生成为 Unity 包',
  ],
  stableNames: ['put no hash in the names of files', '文件名中不含哈希值'],
  sizes: ['list the size of each table and other file', '列出每张表及其他文件的大小'],
  file: ['File', '文件'],
  size: ['Size', '大小'],
  share: ['Share', '占比'],
  codeNeedsLanguage: [
    '--code needs --lang, or project.exportLoaders, to say which loaders to write.',
    '--code 需要通过 --lang 或 project.exportLoaders 指定要生成的加载器。',
  ],
  codeNeedsFolder: ['Code is written to a folder, and not to a zip.', '代码只能写入文件夹，不能写入 zip。'],
  codeExported: [
    'Exported the code to {folder}: {written} written, {removed} removed.',
    '已将代码导出到 {folder}：写入 {written} 个文件，删除 {removed} 个。',
  ],
  overClient: [
    'warning: the server’s pack has replaced the client’s here. Players must not get it.',
    '警告：此处的客户端数据包已被服务器数据包替换，请勿将它提供给玩家。',
  ],
  warning: ['warning: {words}', '警告：{words}'],
  addition: ['addition: {place}: {change}', '新增：{place}：{change}'],
  tolerated: ['still fits: {place}: {change}', '仍然兼容：{place}：{change}'],
  breaking: ['breaking: {place}: {change}', '不兼容：{place}：{change}'],
  leadsOutside: [
    'This leads outside the project, to {path}. If that is what you want, give it with {option}.',
    '此设置指向项目之外的 {path}。如果确实需要，请通过 {option} 指定。',
  ],
  badLanguage: [
    '--lang takes ts, cs and lua, with commas between them, not “{given}”.',
    '--lang 只能是 ts、cs、lua（用逗号分隔），不能是“{given}”。',
  ],
  acceptNeedsAgainst: [
    '--accept needs --against OLD_PACK, or a release that “idlewright ship” has recorded.',
    '--accept 需要与 --against OLD_PACK 一起使用，或先用“idlewright ship”记录已发布的版本。',
  ],
  refused: [
    'Nothing was exported, because the project has {count} {count|error|errors}.',
    '项目有 {count} 个错误，因此未导出任何内容。',
  ],
  risky: [
    'Nothing was exported, because {count} {count|change affects|changes affect} players’ saves. To go on, add --accept.',
    '有 {count} 处改动会影响玩家存档，因此未导出任何内容。如要继续，请加上 --accept。',
  ],
  accepted: [
    'Accepted {count} {count|change|changes} to saves. The pack maps {ids} old slot {ids|ID|IDs}.',
    '已接受 {count} 处影响存档的改动。数据包中映射了 {ids} 个旧关卡 ID。',
  ],
  exported: [
    'Exported release {release} to {folder}: {count} files, {written} written, {removed} removed.',
    '已将版本 {release} 导出到 {folder}：共 {count} 个文件，写入 {written} 个，删除 {removed} 个。',
  ],
  watching: ['Watching {folder}. Press Ctrl+C to stop.', '正在监视 {folder}。按 Ctrl+C 停止。'],
});
