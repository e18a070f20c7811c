import assert from 'node:assert/strict';
import {after, test} from 'node:test';

import {url} from './expected.mjs';
import {launch} from './launch.mjs';
import {Tab} from './tab.mjs';

// A name for the tests' own host that is not known as this machine's.
export const browser = await launch('--host-resolver-rules=MAP school.test 127.0.0.1');
after(() => browser.close());

/**
 * A test in a browser profile of its own, with no network. An error on any page fails it.
 * @param {string} name
 * @param {(open: (url?: string) => Promise<Tab>,
 *          context: import('playwright-core').BrowserContext) => Promise<void>} body
 * @param {import('playwright-core').BrowserContextOptions} options
 */
export function pageTest(name, body, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({
      locale: 'en-GB',
      offline: true,
      reducedMotion: 'reduce', // Or each step would be waited for.
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    });
    /** @type {Error[]} */
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error()));
    try {
      await body(async (address = url) => {
        const tab = new Tab(await context.newPage());
        await tab.go(address);
        return tab;
      }, context);
    } finally {
      await context.close();
      assert.deepEqual(errors, []);
    }
  });
}
