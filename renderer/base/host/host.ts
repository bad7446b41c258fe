import { Failure } from '#core/base/text/failure.ts';
import {
  type CallInput,
  type CallName,
  type CallOutput,
  type EventData,
  type EventName,
  HOST_CALLS,
  HOST_EVENTS,
  type HostEvent,
  type HostTransport,
  hostReply,
} from '#core/tools/host/contract.ts';
import { createHttpTransport } from './http-transport.ts';

const bridge = (globalThis as { idlewrightHost?: HostTransport }).idlewrightHost;
const listeners = new Set<(event: HostEvent) => void>();
let transport: HostTransport | undefined;

function connect(): HostTransport {
  if (!transport) {
    transport = bridge ?? createHttpTransport();
    transport.listen((event) => {
      for (const listener of [...listeners]) listener(event);
    });
  }
  return transport;
}

/** The window's only way to files, dialogs and menus. */
export const host = {
  shell: bridge ? ('electron' as const) : ('browser' as const),

  /** Rejects with a `Failure` when the host could not do it. */
  async call<Name extends CallName>(
    name: Name,
    ...[input]: undefined extends CallInput<Name> ? [] : [CallInput<Name>]
  ): Promise<CallOutput<Name>> {
    const reply = hostReply.parse(await connect().call(name, input));
    if ('failure' in reply) throw new Failure(reply.failure.text, reply.failure.place);
    return HOST_CALLS[name].output.parse(reply.value) as CallOutput<Name>;
  },

  /** Returns the function that stops listening. */
  on<Name extends EventName>(name: Name, handle: (data: EventData<Name>) => void): () => void {
    const listener = (event: HostEvent) => {
      if (event.name === name) handle(HOST_EVENTS[name].parse(event.data) as EventData<Name>);
    };
    connect();
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
};
