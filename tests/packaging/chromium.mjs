import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {after, test} from 'node:test';
import {chromium} from 'playwright-core';

import {url} from './expected.mjs';
import {Tab} from './tab.mjs';

/** @param {string[]} flags */
export const launch = (...flags) => chromium.launch({
  executablePath: execFileSync('which', [process.env.CHROMIUM ?? 'chromium']).toString().trim(),
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', ...flags],
  // In the C locale Chromium cannot give a download a Turkish name.
  env: {...process.env, LC_ALL: 'C.UTF-8'},
});
export const browser = await launch();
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
