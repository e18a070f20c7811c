// start_bench.mjs [ROUNDS]: the time to the first frame of the single file and of site/, on a first
// and a second visit, in turns. Chromium's processor is slowed four times; the network is not.
import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {chromium} from 'playwright-core';

import {hostSite} from './host.mjs';
import {launchOptions} from './launch.mjs';

/** Each visit starts the browser anew, so that only what is on the disk helps the second. */
async function millisecondsToFirstFrame(profile, address) {
  const browser = await chromium.launchPersistentContext(profile, launchOptions());
  const [page] = browser.pages();
  await page.waitForTimeout(2000); // The browser's own start is not the page's.
  const session = await browser.newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', {rate: 4});
  await page.addInitScript(() => {
    const draw = WebGLRenderingContext.prototype.drawElements;
    WebGLRenderingContext.prototype.drawElements = function(...given) {
      window.firstFrame ??= performance.now();
      return draw.apply(this, given);
    };
  });
  await page.goto(address);
  const time = await (await page.waitForFunction('window.firstFrame', null, {polling: 500}))
      .jsonValue();
  // A short use, in which the browser finds out what code is worth keeping.
  await session.send('Emulation.setCPUThrottlingRate', {rate: 1});
  for (let step = 0; step < 10; ++step) await page.keyboard.press('ArrowRight', {delay: 300});
  await browser.close();
  return Math.round(time);
}

const host = await hostSite();
host.headers = {'cache-control': 'max-age=600'};
const times = {};
for (let round = 0; round < Number(process.argv[2] ?? 7); ++round) {
  for (const [name, file] of [['single file', 'raystep.html'], ['site', '']]) {
    const profile = mkdtempSync(`${tmpdir()}/raystep-`);
    for (const visit of ['first', 'second']) {
      (times[`${name}, ${visit} visit`] ??= [])
          .push(await millisecondsToFirstFrame(profile, host.address + file));
    }
    rmSync(profile, {recursive: true});
  }
}
host.close();
const median = (all) => all.sort((a, b) => a - b)[all.length >> 1];
for (const [name, all] of Object.entries(times)) {
  const ratio = median(all) / median(times['single file, first visit']);
  console.log(`${name}: ${median(all)} ms (${all[0]} to ${all.at(-1)}), ${ratio.toFixed(2)}×`);
}
