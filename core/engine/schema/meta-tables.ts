import { text } from '#core/base/text/text.ts';
import { choices, column } from './columns.ts';
import { defineTable } from './descriptor.ts';
import { exportColumns } from './export-settings.ts';
import { shipsToColumn } from './ships-to.ts';

const SCALAR_CHOICES = {
  number: ['Number', '数字'],
  integer: ['Integer', '整数'],
  text: ['Text', '文本'],
  boolean: ['Yes or no', '是或否'],
  enum: ['Choice', '枚举'],
  reference: ['Reference', '引用'],
  file: ['File', '文件'],
} as const;

export const projectTable = defineTable({
  name: 'project',
  label: text('Project', '项目'),
  description: text('What this project is, and which systems it uses.', '本项目的基本信息，以及它使用哪些系统。'),
  editorOnly: true,
  columns: {
    name: column('text', ['Name', '名称'], ['The name of the game or project.', '游戏或项目的名称。'], {
      default: 'Untitled',
    }),
    description: column('text', ['Description', '说明'], ['A few words on what it is.', '对项目的简短说明。']),
    systems: column(
      'list',
      ['Systems', '系统'],
      [
        'The parts of the game that this project holds. Switching one off keeps its rows.',
        '本项目包含的游戏系统。关闭某个系统不会删除它的数据。',
      ],
      { item: 'text' },
    ),
    sourceLanguage: column(
      'text',
      ['Written in', '原文语言'],
      ['The language of the tables’ own texts, as a BCP 47 tag.', '各表原文所用的语言，以 BCP 47 标签表示。'],
      { default: 'en' },
    ),
    assetsFolder: column(
      'text',
      ['Assets folder', '资源文件夹'],
      [
        'Where the paths in file columns start, from the project’s folder. By default that folder itself.',
        '文件列中路径的起点，相对于项目文件夹。默认就是项目文件夹。',
      ],
    ),
    ...exportColumns,
  },
});

export const customTables = defineTable({
  name: 'tables',
  label: text('Own tables', '自定义表'),
  description: text(
    'The tables that you have added. A row’s key is its table’s name.',
    '你添加的表。每行的键就是表名。',
  ),
  editorOnly: true,
  columns: {
    label: column('text', ['Label', '标题'], ['The heading that the table goes by.', '该表显示的标题。']),
    description: column('text', ['Description', '说明'], ['What the table holds.', '该表存放的内容。']),
    shipsTo: shipsToColumn,
  },
});

export const customColumns = defineTable({
  name: 'columns',
  label: text('Own columns', '自定义列'),
  description: text(
    'The columns that you have added, and your changes to built-in ones.',
    '你添加的列，以及你对内置列的修改。',
  ),
  editorOnly: true,
  columns: {
    table: column('address', ['Table', '表'], ['The table that has the column.', '该列所属的表。'], { required: true }),
    name: column('text', ['Name', '列名'], ['What formulas and the game call it.', '公式和游戏中使用的列名。'], {
      required: true,
    }),
    label: column('text', ['Label', '标题'], ['The column’s heading.', '该列的表头。']),
    description: column('text', ['Description', '说明'], ['What the column means.', '该列的含义。']),
    type: column(
      'enum',
      ['Type', '类型'],
      ['What its cells hold. A built-in column keeps its type.', '单元格的类型。内置列的类型不可更改。'],
      {
        choices: choices({ ...SCALAR_CHOICES, list: ['List', '列表'] }),
      },
    ),
    item: column('enum', ['Item type', '元素类型'], ['What the items of a list are.', '列表元素的类型。'], {
      choices: choices(SCALAR_CHOICES),
    }),
    choices: column('list', ['Choices', '可选值'], ['The values that a choice allows.', '枚举允许的值。'], {
      item: 'text',
    }),
    target: column(
      'address',
      ['Refers to', '引用的表'],
      ['The table that a reference points into.', '引用所指向的表。'],
    ),
    unit: column('enum', ['Shown as', '显示为'], ['How a number is shown and typed.', '数字的显示和输入方式。'], {
      choices: choices({
        amount: ['Amount (1.2K)', '金额（1.2K）'],
        seconds: ['Time (3h 20m)', '时长（3小时20分）'],
        percent: ['Percentage', '百分比'],
      }),
    }),
    value: column(
      'raw',
      ['Formula', '公式'],
      ['The formula of every cell that holds nothing of its own.', '单元格没有自己的值时使用的公式。'],
    ),
    required: column('boolean', ['Required', '必填'], ['A blank cell is an error.', '单元格为空即报错。']),
    unique: column('boolean', ['Unique', '唯一'], ['No two rows may have the same value.', '任意两行的值不得相同。']),
    min: column('number', ['Minimum', '最小值'], ['The least value allowed.', '允许的最小值。']),
    max: column('number', ['Maximum', '最大值'], ['The greatest value allowed.', '允许的最大值。']),
    translatable: column(
      'boolean',
      ['Translatable', '可翻译'],
      [
        'Its texts go to translators. A column called name does unless this is false.',
        '该列的文本会交给译者。名为 name 的列默认如此，除非此项为 false。',
      ],
    ),
    shipsTo: shipsToColumn,
  },
});

export const notes = defineTable({
  name: 'notes',
  isAttachment: true,
  label: text('Notes', '批注'),
  description: text('Why a cell or a row has its value.', '说明某个单元格或某一行为何取这个值。'),
  editorOnly: true,
  columns: {
    address: column('address', ['On', '位置'], ['The cell or row that the note is on.', '批注所在的单元格或行。'], {
      required: true,
    }),
    text: column('text', ['Note', '内容'], ['What the next designer should know.', '需要告诉其他策划的事。'], {
      required: true,
    }),
    waives: column(
      'boolean',
      ['Waives warnings', '豁免警告'],
      [
        'Warnings there are meant, so they are not listed. An error cannot be waived.',
        '该处的警告是有意为之，不再列出。错误不能豁免。',
      ],
    ),
  },
});
