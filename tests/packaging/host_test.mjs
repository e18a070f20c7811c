// build/dist/site on a host, and inside a course site, in headless Chromium.
import assert from 'node:assert/strict';

import {browser, pageTest} from './chromium.mjs';
import {assertProblem, assertStep, fullRow, oldLink, textOf, words} from './expected.mjs';
import {hostSite} from './host.mjs';
import {eventually, newPage, Tab} from './tab.mjs';

/** As `pageTest`, whose body gets the host first. */
function hostTest(name, body) {
  pageTest(name, async (...given) => {
    const host = await hostSite();
    await body(host, ...given).finally(() => host.close());
  }, {offline: false, viewport: {width: 1280, height: 800}});
}

/** @param {Tab} tab */
const installed = (tab) => tab.page.evaluate(async () => void await navigator.serviceWorker.ready);

/** Opens a course page, on another origin than Raystep's, with `iframe` below its first screen. */
async function inCourse(context, iframe) {
  const course = await hostSite();
  course.files.set('index.html', `<!DOCTYPE html><div style="height: 2000px"></div>${iframe}`);
  const page = await context.newPage();
  await page.goto(course.address).finally(() => course.close());
  const tab = new Tab(page, page.frames()[1]);
  await tab.frame.waitForSelector('.running', {state: 'attached'});
  assert.deepEqual(await page.evaluate(() => [scrollY, document.activeElement?.tagName]),
                   [0, 'BODY']);
  await page.locator('iframe').scrollIntoViewIfNeeded();
  return tab;
}

const size = 'width="1200" height="700"';

hostTest('can be installed from a host, and then works without it', async (host, open, context) => {
  const tab = await open(`${host.address}?week=3`);
  await tab.press('ArrowRight', 'ArrowRight');
  const link = await tab.copyLink();
  assert.match(link, /\?week=3#v\d\./);
  await installed(tab);
  const session = await context.newCDPSession(tab.page);
  const {installabilityErrors} = await session.send('Page.getInstallabilityErrors');
  assert.deepEqual(installabilityErrors.filter(({errorId}) => errorId !== 'in-incognito'), []);
  const faults = [(response) => response.writeHead(502).end('Bad gateway'), () => {},
                  (response) => response.writeHead(200).write('<!DOCTYPE html>'), host.close];
  for (host.fault of faults) await assertStep(await open(link), 'en', 1);
  assert(!host.asked.includes('raystep.html'));
});

hostTest('follows a site that has moved, with its link', async (host, open) => {
  await installed(await open(host.address));
  const moved = await hostSite();
  host.fault = (response) => response.writeHead(301, {location: moved.address}).end();
  const tab = await open(`${host.address}#${oldLink}`).finally(() => moved.close());
  assert.equal(tab.page.url(), `${moved.address}#${oldLink}`);
});

hostTest('loads the program once, and a new version at once', async (host, open) => {
  await installed(await open(host.address));
  const program = [...host.files.keys()].find((name) => name.endsWith('.wasm'));
  host.asked = [];
  await open(host.address);
  assert(!host.asked.includes(program));

  host.files.set('new.wasm', host.files.get(program));
  host.files.delete(program);
  for (const name of ['index.html', 'offline.js']) {
    host.files.set(name, String(host.files.get(name)).replace(program, 'new.wasm'));
  }
  const tab = await open(host.address);
  assert(host.asked.includes('new.wasm'));
  await eventually(async () => assert.deepEqual(await tab.page.evaluate(
      (names) => Promise.all(names.map(async (name) => !!await caches.match(name))),
      [program, 'new.wasm']), [false, true]));
  host.close();
  await assertProblem(await open(host.address), 'en');
});

hostTest('saves a hosted page as one file that needs no host', async (host, open, context) => {
  const tab = await open(host.address);
  await tab.paintRow(3);
  await tab.click('bar.file', 'file.share');
  host.fault = (response) => response.writeHead(502).end();
  await tab.click('link.savePage');
  await eventually(async () => assert.equal(await tab.notices(), words.en['link.noPage']));
  host.fault = null;
  const {bytes} = await tab.download(() => tab.click('link.savePage'));
  const other = await hostSite();
  other.files = new Map([['index.html', bytes]]);
  const copy = new Tab(await context.newPage());
  await copy.go(other.address).finally(() => other.close());
  assert.deepEqual(other.asked, ['index.html']);
  assert.equal((await copy.scene()).map[3], fullRow);
});

hostTest('lists the lesson of a saved page, to be opened again', async (host, open) => {
  const teacher = await open(host.address);
  await teacher.click(...newPage);
  await teacher.page.keyboard.type('Week three');
  await teacher.click('lessonEditor.done', 'bar.file', 'file.share');
  const {bytes} = await teacher.download(() => teacher.click('link.savePage'));
  const other = await hostSite();
  other.files = new Map([['index.html', bytes]]);
  try {
    const student = await open(other.address);
    await student.reload();
    assert.match(await student.step(), /Week three/);
    await student.click('closeActivity');
    await student.reload();
    await assertProblem(student, 'en');
    await student.click('bar.lessons', 'lesson:embedded');
    assert.match(await student.step(), /Week three/);
  } finally {
    other.close();
  }
});

hostTest('asks for an address where no other device could use its own', async (host, open) => {
  for (const [name, asks] of [['127.0.0.1', true], ['localhost', true], ['school.test', false]]) {
    const tab = await open(host.address.replace('127.0.0.1', name));
    await tab.click('bar.file', 'file.share');
    assert.equal(await tab.page.locator('[data-id="link.address"]').count(), Number(asks), name);
  }
});

hostTest('runs under the policy in the docs, and says so under a stricter', async (host, open) => {
  const policy = textOf('docs/builds.md').match(/^Content-Security-Policy: (.*)$/m)[1];
  host.headers['content-security-policy'] = `default-src 'none'; ${policy}`;
  const tab = await open(host.address);
  assert.equal(tab.page.url(), host.address);
  const page = await browser.newPage(); // Here an error is expected.
  for (const strict of [`script-src 'self'`, `default-src 'self'`, `script-src 'unsafe-inline'`]) {
    host.headers['content-security-policy'] = strict;
    await page.goto(`${host.address}raystep.html`);
    await page.waitForSelector('#stopped');
    assert(!await page.isVisible('progress'), strict);
  }
  await page.close();
});

const pasted = textOf('docs/builds.md').match(/<iframe[^]*?<\/iframe>/)[0];
const sandbox = textOf('docs/builds.md').match(/^sandbox=".*"$/m)[0];
for (const attribute of ['', sandbox]) {
  hostTest(`works in the docs' iframe ${attribute}`, async (host, open, context) => {
    const tab = await inCourse(context,
        pasted.replace(/src=".*?"/, `src="${host.address}" ${attribute}`));
    const scrolled = () => tab.page.evaluate(() => scrollY);
    const before = await scrolled();
    await tab.click('transport.next');
    await tab.press('ArrowRight', 'PageDown', 'Space');
    await assertStep(tab, 'en', 3);
    assert.equal(await scrolled(), before);
    await tab.paintRow(3);
    assert((await tab.copyLink()).startsWith(`${host.address}#v`));
    await tab.frame.goto(host.address);
    await tab.click('bar.present');
    await tab.frame.waitForFunction(() => document.fullscreenElement);
    assert.equal((await tab.scene()).map[3], fullRow);
  });
}

hostTest('keeps the work in a framed link when the course reloads', async (host, open, context) => {
  const course = await hostSite();
  const iframe = (link) => `<iframe ${size} src="${host.address}#${link}"></iframe>`;
  const otherLink = textOf('tests/data/link_v2.txt').trim();
  course.files.set('index.html', `<!DOCTYPE html>${iframe(oldLink)}${iframe(otherLink)}`);
  const page = await context.newPage();
  const framesOf = (shown) => Promise.all([0, 1].map(async (index) => {
    const element = await shown.locator('iframe').nth(index).elementHandle();
    const tab = new Tab(shown, await element.contentFrame());
    await tab.frame.waitForSelector('.running', {state: 'attached'});
    return tab;
  }));
  try {
    await page.goto(course.address);
    const [first, second] = await framesOf(page);
    await first.paintRow(3);
    await page.locator('iframe').nth(1).scrollIntoViewIfNeeded();
    await second.click('transport.next', 'transport.next');
    const step = await second.step();

    for (const comeBack of [() => page.reload(), () => page.goto(`${course.address}?again`)]) {
      await comeBack();
      const [edited, stepped] = await framesOf(page);
      await page.locator('iframe').nth(1).scrollIntoViewIfNeeded();
      assert.equal(await stepped.step(), step);
      await page.locator('iframe').nth(0).scrollIntoViewIfNeeded();
      await edited.click('tool.move');
      assert.equal((await edited.scene()).map[3], fullRow);
    }

    // The next student, in a tab of their own, starts from the link.
    const next = await context.newPage();
    await next.goto(course.address);
    const [fresh] = await framesOf(next);
    await fresh.click('tool.move');
    assert.notEqual((await fresh.scene()).map[3], fullRow);
  } finally {
    course.close();
  }
});

hostTest('claims no more than it can do in the tightest sandbox', async (host, open, context) => {
  const tab = await inCourse(context,
      `<iframe ${size} sandbox="allow-scripts" src="${host.address}#${oldLink}"></iframe>`);
  await tab.paintRow(3);
  const says = (text) => eventually(async () => assert((await tab.notices()).includes(text)));
  await says(words.tr['file.browserBlocked']);
  await tab.press('Control+s');
  await says(words.tr['file.savedInFrame'].split('{file}')[1]);
});

hostTest('makes no link to about:srcdoc', async (host, open, context) => {
  const page = textOf('build/dist/raystep.html').replace(/&/g, '&amp;').replace(/"/g, '&quot;');
  const tab = await inCourse(context, `<iframe ${size} srcdoc="${page}"></iframe>`);
  assert.match(await tab.copyLink(), /^#v/);
  await tab.click('bar.file', 'file.share', 'link.address');
  await tab.page.keyboard.type('https://school.test/');
  await tab.press('Enter', 'Escape');
  assert.match(await tab.copyLink(), /^https:\/\/school\.test\/#v/);
});
