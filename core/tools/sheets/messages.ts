import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  tooLarge: [
    'The file is larger than {limit} MB, the most that can be imported. Split it.',
    '文件超过了可导入的上限 {limit} MB。请拆分。',
  ],
  unpacksTooLarge: [
    'The workbook unpacks to more than {limit} MB, the most that can be imported. Save its sheets as separate files.',
    '工作簿解压后超过了可导入的上限 {limit} MB。请把各工作表分别另存。',
  ],
  tooManyRows: [
    '“{sheet}” has more than {limit} rows, which is the limit. Split it.',
    '“{sheet}”超过了 {limit} 行的上限，请拆分。',
  ],
  tooManyColumns: [
    '“{sheet}” has more than {limit} columns, which is the limit. Split it.',
    '“{sheet}”超过了 {limit} 列的上限。请拆分。',
  ],
  tooManyCells: [
    'The file has more than {limit} cells, which is the limit. Split it.',
    '文件超过了 {limit} 个单元格的上限，请拆分。',
  ],
  notSpreadsheet: [
    'This is not an xlsx, CSV or TSV file. Save it as one of those. If it is one, choose its encoding (--encoding).',
    '这不是 xlsx、CSV 或 TSV 文件。请另存为其中一种格式。如果它确是文本表格，请指定文件编码（--encoding）。',
  ],
  oldOrLocked: [
    'This is an old .xls workbook, or one with a password. Save it as .xlsx with no password.',
    '这是旧版 .xls 工作簿或带密码的工作簿。请另存为不带密码的 .xlsx。',
  ],
  damagedWorkbook: [
    'The workbook is damaged or incomplete. Open it in Excel and save it again.',
    '工作簿已损坏或不完整。请用 Excel 打开后重新保存。',
  ],
  damagedOrigin: [
    'The workbook’s record of its export cannot be read, so edits made since cannot be told apart. To take it as it stands, choose to overwrite (--overwrite).',
    '无法读取工作簿的导出记录，因此无法识别导出后的修改。若要按原样导入，请选择覆盖（--overwrite）。',
  ],
  unknownEncoding: [
    '“{encoding}” is not one of the encodings: {known}. Choose one of them (--encoding).',
    '不支持编码“{encoding}”。可用编码：{known}。请从中选择（--encoding）。',
  ],
  badEncoding: [
    'Line {line} has bytes that are not {encoding}. Choose the file’s encoding (--encoding), or save it as UTF-8.',
    '第 {line} 行含有不属于 {encoding} 的字节。请指定文件编码（--encoding），或另存为 UTF-8。',
  ],
  badQuotes: [
    '{cell}: a quotation mark is not closed, or has text right after it. Within a quoted cell, write it twice.',
    '{cell}：引号没有闭合，或闭合后紧跟着文字。带引号的单元格内部的引号须写两次。',
  ],
  mixedDelimiters: [
    'The header is parted by {inHeader}, but the rows by {inRows}. Use {inRows} in the header too.',
    '表头以{inHeader}分隔，数据行却以{inRows}分隔。请把表头也改为以{inRows}分隔。',
  ],
  tabs: ['tabs', '制表符'],
  semicolons: ['semicolons', '分号'],
  commas: ['commas', '逗号'],
  bars: ['bars', '竖线'],
  empty: ['The file has no rows.', '文件中没有任何行。'],
  sideways: [
    '“{sheet}” has its records in columns (##column). Turn it sideways (--transpose).',
    '“{sheet}”是纵表（##column）。请选择转置（--transpose）。',
  ],
  noSuchSheet: [
    'There is no sheet “{sheet}” with anything in it. Choose one that the file has (--sheet): {known}.{hint}',
    '没有名为“{sheet}”且有内容的工作表。请从文件的工作表中选择（--sheet）：{known}。{hint}',
  ],
  needsOneSheet: [
    'Several sheets would be imported. Choose the one that this is meant for (--sheet).',
    '将导入多个工作表。请指定该设置针对哪一个（--sheet）。',
  ],
  blankHeader: [
    'Row {row} of “{sheet}” is blank, so it cannot be the header. Choose another header row (--header-row).',
    '“{sheet}”的第 {row} 行是空行，不能作为表头。请另选表头行（--header-row）。',
  ],
  noHeader: [
    'Row {row} of “{sheet}” looks like data, not a header. Choose the header row (--header-row), say that there is none (--no-header) or, if each column is a record, turn the sheet sideways (--transpose).',
    '“{sheet}”的第 {row} 行像是数据而不是表头。请指定表头行（--header-row）或选择没有表头（--no-header）；如果每列是一条记录，请选择转置（--transpose）。',
  ],
  dataAboveHeader: [
    'The data must start below the header, which is row {row}. Choose a later first data row (--first-row), or an earlier header row (--header-row).',
    '数据必须从表头（第 {row} 行）之下开始。请把首个数据行往后调（--first-row），或把表头行往前调（--header-row）。',
  ],
  noSuchHeading: [
    'The sheet has no column with the letter or heading “{heading}”. Name one that it has (--map, --key), or choose another header row (--header-row).',
    '工作表中没有列号或表头为“{heading}”的列。请指定已有的列（--map、--key），或另选表头行（--header-row）。',
  ],
  noSuchColumn: [
    '{table} has no column “{column}”. Choose one that it has, or a new column (--map FROM=+).',
    '{table} 没有“{column}”列。请选择已有的列，或新建一列（--map FROM=+）。',
  ],
  noSuchType: [
    '“{type}” is not one of the types: {known}. Choose one of them (--map FROM=+TYPE).',
    '没有“{type}”这种类型。可用类型：{known}。请从中选择（--map FROM=+TYPE）。',
  ],
  noKeyColumn: [
    'No heading in row {row} of “{sheet}” says which rows of {table} are meant. Call a column “key”, choose one (--key), or match the rows by number (--number-rows).',
    '“{sheet}”第 {row} 行中没有哪一列能对应 {table} 的行。请把某一列命名为“key”、指定键列（--key），或按序号匹配各行（--number-rows）。',
  ],
  noValueColumn: [
    'A sheet for {table} needs the columns “key” and “value”. Choose the column that goes to “value” (--map), or say that there is no header (--no-header).',
    '导入 {table} 的工作表需要“key”和“value”两列。请指定哪一列导入到“value”（--map），或选择没有表头（--no-header）。',
  ],

  atCell: ['{cell}: {reason}', '{cell}：{reason}'],
  moreCells: ['And {count} more {count|cell|cells}.', '另有 {count} 个单元格。'],
  repeatedHeading: [
    'this heading and {first} both mean “{column}”, and their values differ. Leave one out (--map).',
    '此表头与 {first} 都对应“{column}”，但两列的值不同。请略过其中一列（--map）。',
  ],
  pastHeader: [
    'row {row} has more cells than the header. A value that holds the separator needs quotation marks.',
    '第 {row} 行的单元格比表头多。含分隔符的值需要加引号。',
  ],
  blankKey: ['the row has values but no key.', '该行有值但没有键。'],
  badKey: [
    '“{key}” cannot be a key, which has at most {limit} characters and no dot, equals sign, tab or line break.',
    '“{key}”不能作为键：键最多 {limit} 个字符，且不能含句点、等号、制表符或换行。',
  ],
  roundedKey: [
    '{key} is an ID that a spreadsheet has rounded. Format the column as text and enter it again.',
    '{key} 是被表格软件舍入过的 ID。请把该列设为文本格式后重新输入。',
  ],
  repeatedKey: ['the key “{key}” is also in {first}.', '键“{key}”与 {first} 重复。'],
  sharedValue: ['several rows of the table have “{words}”.', '表中有多行的值都是“{words}”。'],
  errorCell: ['it holds the error {error}.', '内容是错误值 {error}。'],
  unsavedFormula: [
    'its formula has no saved value. Open the file in Excel and save it.',
    '公式没有已保存的值。请用 Excel 打开并保存该文件。',
  ],
  ambiguousNumber: [
    '“{written}” is ambiguous: {withPoint} or {withComma}. Choose the decimal mark (--decimal).',
    '“{written}”有歧义：可能是 {withPoint} 或 {withComma}。请指定小数点符号（--decimal）。',
  ],
  ambiguousClock: [
    '“{written}” is ambiguous: hours and minutes, or minutes and seconds. Write it as h:mm:ss.',
    '“{written}”有歧义：可能是时和分，也可能是分和秒。请写成 h:mm:ss。',
  ],
  ambiguousM: [
    '“{written}” is ambiguous: minutes or millions. Write min or M, or choose the column’s type (--map).',
    '“{written}”有歧义：可能是分钟或百万。请写成 min 或 M，或指定该列的类型（--map）。',
  ],
  notNumber: [
    '“{written}” is not a number that this column can hold. It is kept as written, and flagged.',
    '“{written}”不是该列能存放的数字，已原样保留并标出。',
  ],
  decimalComma: [
    '“{written}” is read as a number with a decimal comma. If it is a list, make the column a list (--map).',
    '“{written}”被当作以逗号为小数点的数字。如果它是列表，请把该列设为列表（--map）。',
  ],
  numberOrList: [
    '“{written}” is read as the number {number}. If it is the list {list}, make the column a list (--map).',
    '“{written}”被读作数字 {number}。如果它是列表 {list}，请把该列设为列表（--map）。',
  ],
  twoScales: [
    '“{written}” is read as {value}, counting aa, ab and on after T. If it means {other}, write that.',
    '“{written}”按 T 之后 aa、ab… 的记法读作 {value}。如果指的是 {other}，请直接这样写。',
  ],
  scaled: [
    'by the unit that the sheet gives, numbers are multiplied by {factor} for {column}.',
    '按工作表注明的单位，数字乘以 {factor} 后导入 {column}。',
  ],
  shortened: [
    '“{written}” is the project’s {exact} with fewer digits, so the cell stays as it is.',
    '“{written}”只是项目中 {exact} 的舍入显示，因此该单元格保持不变。',
  ],
  dottedKeys: [
    'a key cannot hold a dot or an equals sign, so each becomes _. The column {column} keeps them as written.',
    '键不能含句点或等号，已替换为 _。原文保存在 {column} 列中。',
  ],
  orSkip: [
    'To import the rest, pass over cells that cannot be read (--skip-unreadable).',
    '若要导入其余内容，请跳过无法读取的单元格（--skip-unreadable）。',
  ],
  orOtherKey: [
    'Match rows by another column (--key), number them (--number-rows), or import only part of the sheet (--range).',
    '请改用其他列匹配（--key）、按顺序为各行编号（--number-rows），或只导入工作表的一部分（--range）。',
  ],
  orFullKey: [
    'To keep keys with dots, add a column for them (--add-columns).',
    '若要保留含句点的键，请为它新建一列（--add-columns）。',
  ],
  orLeaveOut: [
    'If the extra cells are only remarks, leave their column out (--map).',
    '如果多出的单元格只是备注，请略过该列（--map）。',
  ],
  typesRow: [
    'Row {row} of “{sheet}” is read as the columns’ types. If it is data, make it the first data row (--first-row).',
    '“{sheet}”的第 {row} 行被视为各列的类型。如果它是数据，请把它设为首个数据行（--first-row）。',
  ],
  commentColumns: [
    'Left out of “{sheet}” as comments: {headings}. To keep one, choose where it goes (--map).',
    '“{sheet}”中以下列被视为注释而略过：{headings}。若要保留，请指定它导入到哪一列（--map）。',
  ],
  derived: ['{column} is always worked out, so this value is not imported.', '{column} 始终由计算得出，此值不会导入。'],
  noSuchSetting: ['there is no setting “{name}”, so it is left out.', '没有名为“{name}”的设置，已略过。'],

  numberedRows: [
    'No column of “{sheet}” tells its rows apart, so their keys are 1, 2, 3 and so on.',
    '“{sheet}”中没有能区分各行的列，因此以 1、2、3… 作为键。',
  ],
  leftOutColumns: [
    'Left out, as {table} has no such column: {headings}. To keep one, choose where it goes (--map, --add-columns).',
    '{table} 没有以下列，已略过：{headings}。若要保留，请指定它导入到哪一列（--map、--add-columns）。',
  ],
  leftOutRows: [
    'Left out of “{sheet}” as {count|a comment, title, total or unused row: row|comments, titles, totals or unused rows: rows} {rows}.',
    '“{sheet}”中有 {count} 行被视为注释、标题、合计或未使用的行而略过：第 {rows} 行。',
  ],
  leftOutSheets: ['Sheets not imported: {sheets}.', '未导入的工作表：{sheets}。'],
  tableGone: [
    'The project no longer has the table {table}, so its sheet is left out.',
    '项目中已没有 {table} 表，对应的工作表已略过。',
  ],
  otherProject: [
    'The workbook was exported from another project, “{name}”, so it is taken as it stands.',
    '该工作簿导出自另一个项目“{name}”，因此按原样导入。',
  ],
  takenBack: [
    'Sheet “{sheet}” takes back {count} {count|edit|edits} that came in with {file}.',
    '工作表“{sheet}”撤回了此前随 {file} 导入的 {count} 处修改。',
  ],
  otherCopy: [
    'Sheet “{sheet}” lacks edits that came in with {file}. It is taken for another copy of that workbook, so they stay.',
    '工作表“{sheet}”不含此前随 {file} 导入的修改。它被视为该工作簿的另一份副本，因此那些修改会保留。',
  ],
  stale: [
    'The project has been edited since this workbook was exported. Those edits are kept.',
    '导出此工作簿之后项目有过修改，这些修改会保留。',
  ],

  csvNeedsTable: [
    'A CSV file holds one table. Choose it (--table), or export to .xlsx, or to a .zip of CSV files.',
    '一个 CSV 文件只能存放一个表。请指定表（--table），或导出为 .xlsx，或导出为包含多个 CSV 的 .zip。',
  ],
  keyHelp: [
    'Rows match by this key when the sheet is imported. Grey italics are defaults or worked out by a formula: type over one to override it.',
    '导入时按此键匹配各行。灰色斜体是默认值或公式的结果，直接输入即可覆盖。',
  ],
});
