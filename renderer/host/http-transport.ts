import type { HostTransport } from '#core/host/contract.ts';
import { Failure } from '#core/text/failure.ts';
import { messages } from './messages.ts';

/** The contract over loopback, for the page that `idlewright serve` gives to a browser. */
export function createHttpTransport(): HostTransport {
  const token = new URLSearchParams(location.search).get('token') ?? '';
  return {
    async call(name, input) {
      try {
        const response = await fetch(`/api/${name}`, {
          method: 'POST',
          headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
          body: JSON.stringify({ input }),
        });
        return await response.json();
      } catch {
        throw new Failure(messages.serverGone);
      }
    },
    listen(listener) {
      const events = new EventSource(`/events?token=${encodeURIComponent(token)}`);
      events.onmessage = (message) => listener(JSON.parse(message.data));
    },
  };
}
