import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import type { Disk } from '../../host/disk.ts';
import { stampOf } from '../../host/files.ts';
import type { Host } from '../../host/host.ts';
import { readWindowFile, SECURITY_HEADERS } from '../../host/window-files.ts';
import { messages } from './messages.ts';

const LOOPBACK = '127.0.0.1';
const MAX_BODY_MEGABYTES = 128;

export interface ServerOptions {
  readonly host: Host;
  readonly disk: Disk;
  readonly distFolder: string;
  readonly port: number;
  readonly maxBodyMegabytes?: number;
}

export interface RunningServer {
  /** With its token. */
  readonly url: string;
  close(): Promise<void>;
}

class Refusal extends Failure {
  readonly status: number;

  constructor(status: number, text: Text) {
    super(text);
    this.status = status;
  }
}

function requireSecret(given: string | null | undefined, secret: string): void {
  const isSame = timingSafeEqual(Buffer.from(stampOf(given ?? '')), Buffer.from(stampOf(secret)));
  if (!isSame) throw new Refusal(401, messages.noToken);
}

/** A foreign Host is a rebound DNS name; a foreign Origin is another site's page. */
function requireOwnPage({ headers: { host, origin }, socket }: IncomingMessage): void {
  const isOwnHost = [LOOPBACK, 'localhost'].some((name) => host === new URL(`http://${name}:${socket.localPort}`).host);
  if (!isOwnHost || (origin !== undefined && origin !== `http://${host}`)) throw new Refusal(403, messages.foreign);
}

async function readInput(request: IncomingMessage, megabytes: number): Promise<unknown> {
  const requireSize = (bytes: number) => {
    if (bytes > megabytes * 1024 * 1024) throw new Refusal(413, messages.tooLarge({ megabytes }));
  };
  requireSize(Number(request.headers['content-length'] ?? 0));
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    bytes += chunk.length;
    requireSize(bytes);
    chunks.push(chunk);
  }
  return JSON.parse(Buffer.concat(chunks).toString()).input;
}

function send(response: ServerResponse, status: number, type: string, body: string | Uint8Array): void {
  response.writeHead(status, { 'content-type': type }).end(body);
}

function sendRefusal(request: IncomingMessage, response: ServerResponse, error: unknown): void {
  const { status, text } = error instanceof Refusal ? error : new Refusal(400, messages.badRequest);
  response.setHeader('connection', 'close');
  if (request.method === 'GET') send(response, status, 'text/plain; charset=utf-8', `${text.en}\n\n${text.zh}\n`);
  else send(response, status, 'application/json', JSON.stringify({ failure: { text, place: {} } }));
}

/** Carries the Host contract, and the window's files, to a browser on this machine. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, disk, distFolder, port, maxBodyMegabytes = MAX_BODY_MEGABYTES } = options;
  const token = randomBytes(24).toString('base64url');
  // Scripts and workers cannot send the token, so they show a cookie. Browsers hand cookies to every port of a host,
  // which is why this one is a secret of its own that opens nothing but the window's files.
  const filesPass = randomBytes(24).toString('base64url');

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    requireOwnPage(request);
    const { pathname, searchParams } = new URL(request.url ?? '/', `http://${LOOPBACK}`);
    const window = searchParams.get('window') ?? '';
    const cookieName = `idlewright-${request.socket.localPort}`;

    if (request.method !== 'GET') {
      requireSecret(request.headers.authorization, `Bearer ${token}`);
      if (request.method !== 'POST' || !pathname.startsWith('/api/')) throw new Refusal(404, messages.notFound);
      const reply = await host.call(pathname.slice('/api/'.length), await readInput(request, maxBodyMegabytes), window);
      return send(response, 200, 'application/json', JSON.stringify(reply));
    }
    if (pathname === '/events') {
      requireSecret(searchParams.get('token'), token);
      response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
      const stop = host.listen((event) => response.write(`data: ${JSON.stringify(event)}\n\n`), window);
      response.on('close', stop);
      return;
    }
    if (pathname === '/') {
      requireSecret(searchParams.get('token'), token);
      response.setHeader('set-cookie', `${cookieName}=${filesPass}; HttpOnly; SameSite=Strict; Path=/`);
    } else {
      const cookie = request.headers.cookie?.split(/; */).find((pair) => pair.startsWith(`${cookieName}=`));
      requireSecret(cookie, `${cookieName}=${filesPass}`);
    }
    if (pathname === '/favicon.ico') return send(response, 204, 'image/x-icon', '');
    const file = await readWindowFile(disk, distFolder, pathname);
    if (!file) throw new Refusal(404, messages.notFound);
    send(response, 200, file.type, file.bytes);
  }

  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
    response.setHeader('cache-control', 'no-store');
    answer(request, response).catch((error) => sendRefusal(request, response, error));
  });
  // Closing an idle connection can cross with the browser's next request on it, which would then fail.
  server.keepAliveTimeout = 0;
  await once(server.listen(port, LOOPBACK), 'listening').catch(() => {
    throw new Failure(messages.portTaken({ port }));
  });

  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/?token=${token}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
