import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  badTag: [
    '“{tag}” is not a language tag. Use one such as ja, pt-BR or zh-Hant.',
    '“{tag}”不是语言标签。请使用 ja、pt-BR 或 zh-Hant 这样的标签。',
  ],
  sameTag: ['“{tag}” is the same language as “{other}”.', '“{tag}”与“{other}”是同一种语言。'],
  isSource: [
    '“{tag}” is the language that the tables are written in, so it takes no translations. If they are in another, change project.sourceLanguage.',
    '“{tag}”是各表原文所用的语言，不需要翻译。如果原文是其他语言，请修改 project.sourceLanguage。',
  ],
  tableInTheWay: [
    'Translations are kept in a table called “{table}”, and this project has one of its own by that name. Rename it first.',
    '翻译保存在名为“{table}”的表中，而本项目已有同名的自定义表。请先将其重命名。',
  ],
  lost: ['The translation has lost {names}, which “{source}” has.', '译文缺少 {names}，原文“{source}”中有。'],
  added: ['The translation has {names}, which “{source}” lacks.', '译文多出 {names}，原文“{source}”中没有。'],
  unusedUntilMended: [' It stays out of the pack until it is mended.', '修正之前，它不会进入数据包。'],
  twice: ['This text has two translations into {tag}. The first is used.', '这条文本有两条 {tag} 译文，将使用第一条。'],
  notTranslatable: [
    '{address} is not a translatable text, so this translation is not used.',
    '{address} 不是可翻译的文本，这条译文不会被使用。',
  ],
  onlyText: ['Only a text column can be translated.', '只有文本列可以翻译。'],

  badExtension: ['The name must end in .xlf, .po, .xlsx or .csv.', '文件名必须以 .xlf、.po、.xlsx 或 .csv 结尾。'],
  badXml: ['This is not well-formed XML: {detail}', '这不是格式正确的 XML：{detail}'],
  notXliff: ['This is XML, but not XLIFF.', '这是 XML，但不是 XLIFF。'],
  badPo: ['This is not a sound PO file: {detail}', '这不是有效的 PO 文件：{detail}'],
  noHeader: [
    'No sheet has a row of headings with “address” and a language’s tag, such as “ja”.',
    '没有哪个工作表的表头同时含有“address”和语言标签（例如“ja”）。',
  ],
  noTexts: ['This file holds no texts.', '此文件中没有文本。'],
  noLanguage: [
    'This file does not say which language it is in. Name the language.',
    '此文件没有注明语言。请指定语言。',
  ],
  otherLanguage: ['This file is in {found}, not {wanted}.', '此文件的语言是 {found}，不是 {wanted}。'],

  unknownKey: ['The project has no such text.', '项目中没有这条文本。'],
  noKey: ['It has no address.', '没有地址。'],
  isGuess: ['It is marked as fuzzy.', '它被标记为模糊（fuzzy）。'],
  repeated: ['The file has it twice, with different words.', '文件中出现了两次，且译文不同。'],
  brokenCell: ['Its cell holds {words}.', '其单元格的内容是 {words}。'],
  hasCodes: ['It holds the code <{name}>, which has no text.', '其中含有没有文本的代码 <{name}>。'],
  summary: [
    '{tag}: {added} added, {changed} changed, {confirmed} confirmed, {unchanged} unchanged, {skipped} left out.',
    '{tag}：新增 {added} 条，修改 {changed} 条，确认 {confirmed} 条，未变 {unchanged} 条，跳过 {skipped} 条。',
  ],
  newLanguage: ['{tag} is a new language of the project.', '{tag} 是项目中新增的语言。'],
  arrivedStale: [
    '{count} {count|text has|texts have} changed since the file was made, so {count|its translation is|their translations are} stale.',
    '文件生成后有 {count} 条原文发生了变化，其译文已过期。',
  ],
});
