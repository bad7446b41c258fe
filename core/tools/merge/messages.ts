import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  cellConflict: [
    'Merge conflict: this branch has {ours} and the other has {theirs}. Settle it in the app.',
    '合并冲突：本分支为 {ours}，另一分支为 {theirs}。请在应用中解决。',
  ],
  ours: [
    'Merge conflict: this branch removed the row and the other changed it. Settle it in the app.',
    '合并冲突：本分支删除了该行，另一分支修改了它。请在应用中解决。',
  ],
  theirs: [
    'Merge conflict: this branch changed the row and the other removed it. Settle it in the app.',
    '合并冲突：本分支修改了该行，另一分支删除了它。请在应用中解决。',
  ],
  keyClash: [
    'Merge conflict: each branch gave the key “{key}” to a different row. Keep both or one, in the app or with “idlewright settle”.',
    '合并冲突：两个分支把键“{key}”给了不同的行。请在应用中或用“idlewright settle”保留两行或其中一行。',
  ],
  reusedKey: [
    '“{key}” was once the key of “{other}”, and this cell may date from then. Choose “{other}” if that is meant, and otherwise waive this with a note.',
    '“{key}”曾是“{other}”的键，此单元格可能是那时填写的。若指的是“{other}”，请改选它；否则请用批注豁免此警告。',
  ],
  replacedRow: [
    'This cell may have been written for a deleted row, whose key “{key}” has passed to another. Choose the row that is meant, or waive this with a note.',
    '此单元格可能是为已删除的行填写的，而该行的键“{key}”现在属于另一行。请改选所指的行，或用批注豁免此警告。',
  ],
  reusedName: [
    '“{name}” was once the name of “{other}”, so values and formulas from an older branch would land in this column. Choose another name, or waive this with a note once all branches are merged.',
    '“{name}”曾是“{other}”列的名称，较早分支中的值和公式会落到此列。请改用其他名称，或在所有分支合并后用批注豁免此警告。',
  ],
  blank: ['a blank', '空值'],
  unreadable: ['Nothing was merged, as {side} cannot be read. {reason}', '无法读取{side}，因此未作合并。{reason}'],
  baseSide: ['the common ancestor', '共同祖先的文件'],
  ourSide: ['our side', '本分支的文件'],
  theirSide: ['their side', '另一分支的文件'],
  foreignField: [
    'Nothing was merged: both sides changed “{name}”, which is not one of Idlewright’s fields. Merge this file as text.',
    '未作合并：双方都修改了“{name}”，而它不是 Idlewright 的字段。请按文本合并此文件。',
  ],
});
