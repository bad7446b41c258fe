import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  newTable: ['New table', '新增的表'],
  newColumn: ['New column', '新增的列'],
  tableGone: ['The table is no longer in the pack', '此表已不在数据包中'],
  columnGone: ['The column is no longer in the pack', '此列已不在数据包中'],
  otherType: ['Has another type', '类型已改变'],
  otherTarget: ['Refers to something else', '引用的对象已改变'],
  newChoices: ['New {count|choice|choices}: {choices}', '新增 {count} 个可选值：{choices}'],
  mayBeBlank: ['May now be blank', '现在可以为空'],
  narrower: ['Allows fewer values', '允许的值变少了'],
  loads: [
    'A game built with the loader of release {release} can load this pack.',
    '使用版本 {release} 的加载器构建的游戏可以加载此数据包。',
  ],
  refused: [
    'A game built with the loader of release {release} will refuse this pack, and needs a new build.',
    '使用版本 {release} 的加载器构建的游戏会拒绝此数据包，需要重新构建。',
  ],
  refusedByOld: [
    'The loader of release {release} is from an earlier Idlewright, and refuses even an addition. The game needs a new build.',
    '版本 {release} 的加载器由较早的 Idlewright 生成，连新增内容也会拒绝。游戏需要重新构建。',
  ],
  holdsServerData: [
    'This pack holds what only the server should have: {names}. Give players the client’s pack.',
    '此数据包含有仅供服务器使用的内容：{names}。请向玩家提供客户端数据包。',
  ],
  notCompiled: [
    'Unity compiles no script in StreamingAssets. Give the code a folder of its own, in the Unity project’s Packages.',
    'Unity 不会编译 StreamingAssets 中的脚本。请为代码单独指定一个文件夹，放在 Unity 项目的 Packages 下。',
  ],
  unchecked: [
    'What shipped is known only from the other side’s pack, so saved keys of {names} are not followed. Mark this side’s pack as shipped too.',
    '目前只记录了另一端已发布的数据包，因此不会跟踪存档中 {names} 的键。请把本端的数据包也标记为已发布。',
  ],
});
