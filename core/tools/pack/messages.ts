import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  notAManifest: [
    'This is not the manifest of an Idlewright pack, or it is damaged ({detail}).',
    '这不是 Idlewright 数据包的清单，或清单已损坏（{detail}）。',
  ],
  tooNew: [
    'This pack has format {found}, and this Idlewright knows formats up to {known}. Update Idlewright.',
    '此数据包的格式版本为 {found}，而当前 Idlewright 最高支持 {known}。请更新 Idlewright。',
  ],
  fileTooLarge: [
    'The pack’s file {name} would take {megabytes} MB, and a file may take {limit} MB. Use fewer rows, or lower maximum levels: a pack lists every level.',
    '数据包文件 {name} 将达到 {megabytes} MB，而单个文件的上限是 {limit} MB。请减少行数或降低最高等级：数据包会列出每一级的数值。',
  ],
  packTooLarge: [
    'The pack would take {megabytes} MB, and it may take {limit} MB. Use fewer rows, or lower maximum levels.',
    '数据包将达到 {megabytes} MB，而上限是 {limit} MB。请减少行数或降低最高等级。',
  ],
  folderIsProject: [
    'The project’s own files are in this folder, so export will refuse it. Name another, such as “pack”.',
    '此文件夹存放着项目自身的文件，无法导出到这里。请另选一个，例如“pack”。',
  ],
  client: ['the client', '客户端'],
  server: ['the server', '服务器'],
  bothSides: ['the client and the server', '客户端和服务器'],
  refersToWithheld: [
    '{table} › {column} ships to {side}, but {target}, to which it refers, does not. Leave the column out too, or ship that table.',
    '{table} › {column} 会发布给{side}，但它引用的“{target}”不会。请同样不发布此列，或发布该表。',
  ],
  rulesNeedIt: [
    '{table} › {column} is part of the game’s rules, so it must ship to the client and the server.',
    '{table} › {column} 属于游戏规则，必须同时发布给客户端和服务器。',
  ],
  shipsNowhere: [
    '{table} › {column} is in no pack: it ships to one side, and its table to the other.',
    '{table} › {column} 不会进入任何数据包：它只发布给一端，而所在的表只发布给另一端。',
  ],
  notACodeList: [
    'This is not Idlewright’s list of generated code, or it is damaged.',
    '这不是 Idlewright 生成代码的清单，或清单已损坏。',
  ],
  fileMissing: ['This file is missing.', '缺少此文件。'],
  fileChanged: [
    'This file is not as it was exported: it was edited or cut short.',
    '此文件与导出时不一致：可能被修改或被截断。',
  ],
  lineEndsConverted: [
    'This file’s line ends were converted to CRLF, as git does on Windows, so a game will refuse it. Export the pack again, and commit the .gitattributes in its folder.',
    '此文件的换行符被转换成了 CRLF（git 在 Windows 上会这样做），游戏将拒绝加载。请重新导出数据包，并提交其文件夹中的 .gitattributes。',
  ],
  listChanged: ['The list of files is not as it was exported.', '文件列表与导出时不一致。'],
  badZip: ['This is not a zip file, or it is damaged or cut short.', '这不是 zip 文件，或文件已损坏、被截断。'],
  zipTooLarge: ['This zip would unpack to more than {megabytes} MB.', '此 zip 解压后将超过 {megabytes} MB。'],
  badRows: ['This file does not hold the rows that a pack should.', '此文件中的数据行不符合数据包的格式。'],
});
