// start_bench.mjs OTHER.html: the page's time to its first frame beside another build's, in turns,
// with Chromium's processor slowed four times.
import {pathToFileURL} from 'node:url';

import {url} from './expected.mjs';
import {launch} from './launch.mjs';

async function millisecondsToFirstFrame(address) {
  const browser = await launch();
  const page = await browser.newPage();
  await page.waitForTimeout(2000); // The browser's own start is not the page's.
  const session = await page.context().newCDPSession(page);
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
  await browser.close();
  return time;
}

const addresses = [url, pathToFileURL(process.argv[2]).href];
const times = [[], []];
for (let round = 0; round < 7; ++round) {
  for (const side of [0, 1]) times[side].push(await millisecondsToFirstFrame(addresses[side]));
}
const [own, other] = times.map((all) => Math.round(all.sort((a, b) => a - b)[3]));
console.log(`Median of 7: ${own} ms against ${other} ms, ${(own / other).toFixed(2)}×`);
