import { Failure } from '#core/base/text/failure.ts';
import { messages } from './messages.ts';

/** The token of an address that `serve` printed, alone or with the rest of its line. It must be for this port. */
export function readToken(pasted: string, port: string): string {
  const [, givenPort, token] = /\/\/(?:127\.0\.0\.1|localhost):(\d+)\/\?token=([\w-]+)/.exec(pasted) ?? [];
  if (!token) throw new Failure(messages.notAnAddress);
  if (givenPort !== (port || '80')) throw new Failure(messages.otherPort({ port: port || '80' }));
  return token;
}
