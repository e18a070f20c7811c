import {readFileSync} from 'node:fs';
import {createServer} from 'node:http';

import {inProject} from './expected.mjs';

const types = new Map([
  ['index.html', 'text/html'], ['offline.js', 'text/javascript'],
  ['raystep.svg', 'image/svg+xml'], ['raystep.webmanifest', 'application/manifest+json'],
]);

/** Serves build/dist/site from a folder of a static host on this machine. */
export async function hostSite() {
  const server = createServer((request, response) => {
    const name = request.url?.split('?')[0].replace('/class/', '') || 'index.html';
    const type = types.get(name);
    if (!type) return response.writeHead(404, {'content-type': 'text/plain'}).end('No such file.');
    response.writeHead(200, {'content-type': type, 'cache-control': 'no-store'});
    response.end(readFileSync(inProject(`build/dist/site/${name}`)));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(null)));
  const {port} = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    address: `http://127.0.0.1:${port}/class/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
