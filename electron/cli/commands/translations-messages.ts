import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  summary: [
    'write a file for translators, read one back, or count what is missing',
    '导出供译者使用的文件、读回译文，或统计缺少的翻译',
  ],
  language: ['a BCP 47 tag, such as ja or zh-Hant', 'BCP 47 语言标签，例如 ja 或 zh-Hant'],
  out: ['the .xlf, .po, .xlsx or .csv file to write', '要写入的 .xlf、.po、.xlsx 或 .csv 文件'],
  in: ['the translator’s file to read into the project', '要读入项目的译文文件'],
  toDo: ['with --out: only what is missing or stale', '与 --out 连用：只导出缺少或过期的文本'],
  dryRun: ['with --in: say what would change, and change nothing', '与 --in 连用：只说明将有哪些变化，不做修改'],
  notBoth: ['Give --out or --in, not both.', '--out 和 --in 只能指定一个。'],
  needsLanguage: ['--out needs --language.', '--out 需要同时指定 --language。'],
  written: [
    'Wrote {count} {count|text|texts} to {file}: {missing} missing, {stale} stale.',
    '已将 {count} 条文本写入 {file}：缺少 {missing} 条，过期 {stale} 条。',
  ],
  skipped: ['Left out {place}: {reason}', '已跳过 {place}：{reason}'],
  nothingSaved: ['Nothing was saved.', '未保存任何内容。'],
  noLanguages: [
    'The project has {count} {count|text|texts} and no languages. Start one with --language ja --out ja.xlf.',
    '项目有 {count} 条文本，尚无语言。可用 --language ja --out ja.xlf 开始翻译。',
  ],
  tag: ['Language', '语言'],
  done: ['Translated', '已翻译'],
  stale: ['Stale', '过期'],
  missing: ['Missing', '缺少'],
});
