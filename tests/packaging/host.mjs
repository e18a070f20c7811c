import {readFileSync, readdirSync} from 'node:fs';
import {createServer} from 'node:http';
import {extname} from 'node:path';

import {inProject} from './expected.mjs';

const types = {
  '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm', '.webmanifest': 'application/manifest+json',
};

/** Serves build/dist/site from a folder of a static host on this machine. A test may change its
 * `files` and `headers`, or set `fault` to answer in its place. */
export async function hostSite() {
  const folder = inProject('build/dist/site/');
  const server = createServer((request, response) => {
    const name = request.url?.split('?')[0].replace('/class/', '') || 'index.html';
    host.asked.push(name);
    if (host.fault) return host.fault(response);
    const bytes = host.files.get(name);
    if (!bytes) return response.writeHead(404, {'content-type': 'text/plain'}).end('No such file.');
    response.writeHead(200, {'content-type': types[extname(name)], ...host.headers}).end(bytes);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(null)));
  const {port} = /** @type {import('node:net').AddressInfo} */ (server.address());
  const host = {
    address: `http://127.0.0.1:${port}/class/`,
    files: new Map(readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder))])),
    headers: {'cache-control': 'no-store'},
    /** @type {((response: import('node:http').ServerResponse) => unknown) | null} */
    fault: null,
    /** @type {string[]} */
    asked: [],
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
