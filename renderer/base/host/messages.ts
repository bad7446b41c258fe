import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  serverGone: [
    'This tab has lost Idlewright’s server, and cannot save until you reconnect. Your edits are still here: keep the tab open.',
    '此标签页已与 Idlewright 的服务断开，重新连接之前无法保存。你的修改仍然保留，请不要关闭此标签页。',
  ],
  notAnAddress: [
    'Paste the whole address, from “http” to the end of its token.',
    '请粘贴完整的地址，从“http”一直到令牌末尾。',
  ],
  otherPort: [
    'That server is on another port, which this tab cannot reach. Stop it, and start it with --port {port}.',
    '该服务使用了另一个端口，此标签页无法访问。请停止它，再加上 --port {port} 启动。',
  ],
  oldAddress: [
    'The server does not know this address. Paste the one that it printed last.',
    '服务无法识别此地址。请粘贴它最近一次输出的地址。',
  ],
  noAnswer: ['Nothing answers at this address. Is Idlewright running?', '此地址没有响应。Idlewright 是否正在运行？'],
});
