import { request } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { realDisk } from '../../host/disk.ts';
import { createHost } from '../../host/host.ts';
import { createSandbox, writeFiles } from '../../testing/sandbox.ts';
import { startServer } from './server.ts';

async function setUp(disk = realDisk) {
  const sandbox = createSandbox();
  const distFolder = writeFiles(sandbox.path('dist'), [
    ['renderer/index.html', 'page'],
    ['renderer/assets/app.js', 'script'],
    ['cli/index.js', 'private'],
  ]);
  const host = createHost(disk, sandbox.installation);
  const server = await startServer({ host, disk: realDisk, distFolder, port: 0, maxBodyMegabytes: 1 });
  onTestFinished(server.close);
  const url = new URL(server.url);
  const send = (path, headers = {}, body = undefined) =>
    new Promise((resolve, reject) => {
      const options = {
        host: url.hostname,
        port: url.port,
        path,
        headers,
        method: body === undefined ? 'GET' : 'POST',
      };
      request(options, async (response) => {
        resolve({ status: response.statusCode, headers: response.headers, text: (await response.toArray()).join('') });
      })
        .on('error', reject)
        .end(body);
    });
  return { ...sandbox, host, url, send, bearer: { authorization: `Bearer ${url.searchParams.get('token')}` } };
}

test('serves the page to the token, and its files to the cookie that came with it', async () => {
  const { url, send } = await setUp();
  expect(url.hostname).toBe('127.0.0.1');
  const page = await send(`/${url.search}`);
  expect(page.text).toBe('page');
  expect(page.headers['content-security-policy']).toContain("script-src 'self';");
  const cookie = page.headers['set-cookie'][0].split(';')[0];
  expect((await send('/assets/app.js', { cookie })).text).toBe('script');
  for (const path of ['/../cli/index.js', '/..%2fcli/index.js', '/%zz', '/assets']) {
    expect((await send(path, { cookie })).status).toBe(404);
  }
  expect((await send('/api/getAppInfo', { cookie }, '{}')).status).toBe(401);
});

test('refuses a missing or wrong token', async () => {
  const { send } = await setUp();
  for (const path of ['/', '/?token=guess', '/index.html', '/assets/app.js', '/events']) {
    expect((await send(path)).status).toBe(401);
  }
  expect((await send('/api/getAppInfo', { authorization: 'Bearer guess' }, '{}')).status).toBe(401);
});

test('refuses a foreign Host or Origin, even with the token', async () => {
  const { url, send, bearer } = await setUp();
  const status = async (headers) => (await send('/api/getAppInfo', { ...bearer, ...headers }, '{}')).status;
  expect(await status({ origin: url.origin })).toBe(200);
  expect(await status({ host: `localhost:${url.port}` })).toBe(200);
  expect(await status({ host: `example.test:${url.port}` })).toBe(403);
  for (const origin of ['http://example.test', 'http://127.0.0.1:1', 'null'])
    expect(await status({ origin })).toBe(403);
});

test('refuses a body that is too large or not JSON, and goes on serving', async () => {
  const { send, bearer } = await setUp();
  expect((await send('/api/getAppInfo', { ...bearer, 'content-length': 2 ** 20 + 1 }, '')).status).toBe(413);
  const chunked = { ...bearer, 'transfer-encoding': 'chunked' };
  expect((await send('/api/getAppInfo', chunked, ' '.repeat(2 ** 20 + 1))).status).toBe(413);
  for (const body of ['{', 'null']) expect((await send('/api/getAppInfo', bearer, body)).status).toBe(400);
  expect(JSON.parse((await send('/api/getAppInfo', bearer, '{}')).text).value.shell).toBe('browser');
});

test('streams the host’s events', async () => {
  const { url, host, path } = await setUp();
  await host.call('getAppInfo');
  const events = (await fetch(`${url.origin}/events${url.search}`)).body.pipeThrough(new TextDecoderStream());
  await host.requestProject(path('dist'));
  const { value } = await events.getReader().read();
  expect(JSON.parse(value.slice('data: '.length))).toEqual({ name: 'openRequested', data: { folder: path('dist') } });
});

test('says so when its port is taken', async () => {
  const { url, runCli } = await setUp();
  const result = await runCli('serve', '--port', url.port, '--no-open');
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(`Port ${url.port} cannot be used`) });
});

test('a tab that goes away takes its watch with it, and leaves another tab’s', async () => {
  const watched = new Set();
  const watch = async (folder) => watched.add(folder) && (async () => watched.delete(folder));
  const { url, send, bearer, path } = await setUp({ ...realDisk, watch });
  const tabs = { a: new AbortController(), b: new AbortController() };
  const streams = [];
  for (const [name, { signal }] of Object.entries(tabs)) {
    const folder = writeFiles(path('projects', name), [['idlewright.json', '{}']]);
    streams.push(await fetch(new URL(`/events${url.search}&window=${name}`, url), { signal }));
    await send(`/api/openProject?window=${name}`, bearer, JSON.stringify({ input: { folder } }));
  }
  expect([streams.map(({ ok }) => ok), watched.size]).toEqual([[true, true], 2]);
  tabs.a.abort();
  await vi.waitFor(() => expect([...watched]).toEqual([path('projects', 'b')]), { timeout: 60_000 });
});
