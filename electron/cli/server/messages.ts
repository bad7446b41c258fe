import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  foreign: ['Only Idlewright’s own page may use this server.', '只有 Idlewright 自己的页面可以使用此服务。'],
  noToken: [
    'Open the whole address that Idlewright printed when it started. Its token is new at every start.',
    '请打开 Idlewright 启动时输出的完整地址。其中的令牌每次启动都会更换。',
  ],
  notFound: ['There is no such page.', '找不到此页面。'],
  tooLarge: ['The request is larger than the limit of {megabytes} MB.', '请求超过了 {megabytes} MB 的上限。'],
  badRequest: ['The request is not the JSON that was expected.', '请求不是预期的 JSON。'],
  portTaken: [
    'Port {port} cannot be used. Choose another with --port, or let --port 0 pick one.',
    '端口 {port} 无法使用。请用 --port 指定其他端口，或用 --port 0 自动选择。',
  ],
});
