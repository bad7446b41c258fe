import { create } from 'zustand';
import { Failure } from '#core/base/text/failure.ts';
import type { HostEvent, HostTransport } from '#core/tools/host/contract.ts';
import { messages } from './messages.ts';
import { readToken } from './server-address.ts';

const UNAUTHORIZED = 401;

/** `isLost` while the server does not answer, or is a new one that does not know this tab's token. */
export const useConnection = create(() => ({ isLost: false }));

/** Lets the server end this tab's watches when the tab goes. */
const WINDOW = `window=${crypto.randomUUID()}`;

let events: EventSource | undefined;
let onEvent: (event: HostEvent) => void = () => {};

const getToken = () => new URLSearchParams(location.search).get('token') ?? '';

function openEvents(): void {
  events?.close();
  events = new EventSource(`/events?token=${encodeURIComponent(getToken())}&${WINDOW}`);
  events.onmessage = (message) => onEvent(JSON.parse(message.data));
  events.onopen = () => useConnection.setState({ isLost: false });
  events.onerror = () => useConnection.setState({ isLost: true });
}

/** The contract over loopback, for the page that `idlewright serve` gives to a browser. */
export function createHttpTransport(): HostTransport {
  return {
    async call(name, input) {
      try {
        const response = await fetch(`/api/${name}?${WINDOW}`, {
          method: 'POST',
          headers: { authorization: `Bearer ${getToken()}`, 'content-type': 'application/json' },
          body: JSON.stringify({ input }),
        });
        if (response.status !== UNAUTHORIZED) return await response.json();
      } catch {
        // A server that is gone and one that has forgotten this tab are the same to the designer.
      }
      throw new Failure(messages.serverGone);
    },
    listen(listener) {
      onEvent = listener;
      openEvents();
    },
  };
}

/**
 * Goes on with a server that was started again, given the address that it printed. Only the token is taken from that,
 * so the tab still talks to its own origin alone, and gets no more than opening the address would give.
 */
export async function reconnect(address: string): Promise<void> {
  const page = `/?token=${encodeURIComponent(readToken(address, location.port))}`;
  // Asking for the page also renews the cookie that scripts and workers load with.
  const response = await fetch(page).catch(() => undefined);
  if (!response?.ok) throw new Failure(response ? messages.oldAddress : messages.noAnswer);
  history.replaceState(history.state, '', page);
  openEvents();
  useConnection.setState({ isLost: false });
}
