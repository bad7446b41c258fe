import { text } from '#core/base/text/text.ts';
import { column, nameColumn } from './columns.ts';
import { defineTable } from './descriptor.ts';

export const languages = defineTable({
  name: 'languages',
  label: text('Languages', '语言'),
  description: text(
    'The languages that the game is translated into. A row’s key is a BCP 47 tag, such as ja or zh-Hant.',
    '游戏要翻译成的语言。每行的键是 BCP 47 标签，例如 ja 或 zh-Hant。',
  ),
  editorOnly: true,
  givesWay: true,
  isUnlisted: true,
  columns: { name: nameColumn },
});

export const translations = defineTable({
  name: 'translations',
  label: text('Translations', '翻译'),
  description: text('One text in one language.', '某条文本在某种语言中的译文。'),
  editorOnly: true,
  givesWay: true,
  isUnlisted: true,
  isAttachment: true,
  parent: 'language',
  namedAfter: 'address',
  columns: {
    address: column('address', ['Of', '位置'], ['The cell whose text is translated.', '被翻译的文本所在的单元格。'], {
      required: true,
    }),
    language: column('reference', ['Language', '语言'], ['The language of the translation.', '译文的语言。'], {
      target: 'languages',
      required: true,
    }),
    text: column('text', ['Translation', '译文'], ['What players of that language see.', '该语言的玩家看到的文本。']),
    source: column(
      'text',
      ['Translated from', '翻译时的原文'],
      [
        'What the cell said when it was translated. Once it says something else, the translation is stale.',
        '翻译时该单元格的内容。内容变化后，译文即为过期。',
      ],
    ),
  },
});
