import { defineMessages } from '#core/text/text.ts';

export const messages = defineMessages({
  serve: ['run the app in a browser on this machine', '在本机浏览器中运行应用'],
  serveProject: ['the project to open first', '首先打开的项目'],
  servePort: ['the port to listen on; 0, the default, picks a free one', '监听的端口；默认为 0，即自动选择空闲端口'],
  serveNoOpen: ['do not open a browser', '不打开浏览器'],
  serving: ['Idlewright is running at {url}', 'Idlewright 已启动：{url}'],
  pressToStop: ['Press Ctrl+C to stop.', '按 Ctrl+C 停止。'],
});
