import { contextBridge, ipcRenderer } from 'electron/renderer';
import type { HostTransport } from '#core/tools/host/contract.ts';
import { CALL_CHANNEL, EVENT_CHANNEL } from '../main/channels.ts';

const transport: HostTransport = {
  call: (name, input) => ipcRenderer.invoke(CALL_CHANNEL, name, input),
  listen(listener) {
    // The first argument holds `ipcRenderer`, which the page must never get.
    ipcRenderer.on(EVENT_CHANNEL, (_, event) => listener(event));
  },
};

contextBridge.exposeInMainWorld('idlewrightHost', transport);
