// The page for fingers, phones and screen readers, in headless Chromium.
import assert from 'node:assert/strict';
import axe from 'axe-core';

import {pageTest} from './chromium.mjs';
import {assertStep, defaultScene, words} from './expected.mjs';
import {eventually, homework, newPage} from './tab.mjs';

/** @typedef {import('./tab.mjs').Tab} Tab */

/** Presses a control as a screen reader does: by its name, and with no pointer.
 * @param {Tab} tab @param {...string} names */
async function activate(tab, ...names) {
  for (const name of names) {
    await tab.page.getByRole('button', {name}).first().dispatchEvent('click');
    await tab.settle();
  }
}

/** @param {Tab} tab */
async function treeOf(tab) {
  const session = await tab.page.context().newCDPSession(tab.page);
  const {nodes} = await session.send('Accessibility.getFullAXTree');
  return nodes.filter((node) => !node.ignored).map((node) => ({
    role: String(node.role?.value),
    name: String(node.name?.value ?? ''),
    focused: node.properties?.some(({name, value}) => name === 'focused' && value.value),
  }));
}

/** @param {Tab} tab */
async function fingersOn(tab) {
  const session = await tab.page.context().newCDPSession(tab.page);
  // The page tells a second finger from a palm by timing, which must not depend on the machine.
  let timestamp = Date.now() / 1000;
  /** @param {'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel'} type
   * @param {...{x: number, y: number, id?: number, radiusX?: number, radiusY?: number}} points */
  return async (type, ...points) => {
    timestamp += 0.02;
    await session.send('Input.dispatchTouchEvent', {type, touchPoints: points, timestamp});
    await tab.page.evaluate(() => new Promise(requestAnimationFrame));
  };
}

const screens = [
  [], ['transport.next'], ['more'], ['bar.file'], ['bar.view'], ['bar.lessons'], ['bar.practice'],
  ...['values', 'table', 'scene', 'code', 'firstPerson'].map((name) => ['bar.view', `tab.${name}`]),
  ['bar.practice', 'practice.level1'], ['bar.file', 'file.export'],
  ['bar.file', 'file.unsavedWork'], homework, ['bar.lessons', 'teach.check'],
  ['lesson.start'], ['lesson.start', 'more'], ['bar.present'],
];
for (const locale of ['en-GB', 'tr-TR']) {
  pageTest(`names every control and passes axe-core, in ${locale}`, async (open, context) => {
    // Or a tab would resume the work of the one before.
    await context.addInitScript(() => location.protocol === 'file:' && localStorage.clear());
    for (const clicks of screens) {
      const tab = await open();
      await tab.click(...clicks);
      await tab.page.evaluate(axe.source);
      const {violations} = /** @type {axe.AxeResults} */ (await tab.page.evaluate('axe.run()'));
      assert.deepEqual(violations.map(({id, nodes}) => `${id}: ${nodes[0].html}`), [], `${clicks}`);
      const unnamed = await tab.page.$$eval('[data-id]', (all) => all.map((control) =>
        [control.getAttribute('data-id'), control.ariaLabel]).filter(([id, name]) =>
        !name ||
        (name === id && /[a-z][.:A-Z]/.test(name) && !/^(ray|cell|max|JavaScript$)/.test(name))));
      assert.deepEqual(unnamed, [], `${clicks}`);
      await tab.page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
      await tab.page.close();
    }
  }, {locale});
}

pageTest('can be worked through the accessibility tree alone', async (open) => {
  const tab = await open();
  await activate(tab, ...Array(3).fill(words.en['transport.next']));
  await assertStep(tab, 'en', 2);
  assert.match(await tab.step(), /sideDistX equals the fraction .* over uRayDirX/);
  const values = tab.page.getByRole('table', {name: words.en['tab.values']});
  assert.match(await values.getByRole('row', {name: /^deltaDistX/}).innerText(), /1\.25/);

  await activate(tab, words.en['bar.file'], words.en['file.export']);
  const tree = await treeOf(tab);
  assert(tree.some(({role}) => role === 'dialog'));
  assert(!tree.some(({name}) => name === words.en['transport.next']));
  await tab.press('Escape', 'Home');

  await activate(tab, words.en['bar.practice'], words.en['practice.openScene']);
  await tab.page.getByRole('textbox').focus();
  await tab.press('9', 'Enter');
  assert((await tab.step()).includes(words.en['practice.wrong'].replace('{given}', '9')));
  await tab.press('5', 'Enter');
  assert.match(await tab.step(), /uRayDirX = \?/);
  assert.equal((await treeOf(tab)).findLast(({focused}) => focused)?.name,
               words.en['control.answer']);
});

pageTest('reads and paints the grid cell by cell', async (open) => {
  const tab = await open();
  await tab.page.locator('[data-id=grid]').focus();
  await tab.press('ArrowDown');
  const before = await tab.page.textContent('#cell');
  assert.match(before ?? '', /\(\d, \d\)/);
  await tab.press('Enter');
  assert.notEqual(await tab.page.textContent('#cell'), before);
  assert.notDeepEqual((await tab.scene()).map, defaultScene.map);
});

pageTest('lets Tab through every control and out of the page', async (open) => {
  const tab = await open();
  const count = await tab.page.locator('[data-id]').count();
  await tab.press('Tab');
  assert.equal((await treeOf(tab)).findLast(({focused}) => focused)?.role, 'button');
  for (let pressed = 0; pressed < count; ++pressed) await tab.press('Tab');
  assert.equal(await tab.page.evaluate(() => document.activeElement?.tagName), 'BODY');
});

pageTest('is dark where the system is, until the user chooses', async (open) => {
  const tab = await open();
  const light = () => tab.shareOf([255, 255, 255]);
  assert(await light() < 0.05);
  await tab.click('bar.view', 'view.dark');
  await tab.press('Escape');
  await tab.reload();
  assert(await light() > 0.3);
}, {colorScheme: 'dark'});

pageTest('pinches with two fingers, and paints nothing', async (open) => {
  const tab = await open();
  await tab.tap('tool.paint');
  const touch = await fingersOn(tab);
  const [left, right] = [await tab.place([6.5, 2.5]), await tab.place([8.5, 2.5])];
  const cellWidth = () => tab.page.evaluate(() =>
    window.raystep.placeOfPoint(1, 0)[0] - window.raystep.placeOfPoint(0, 0)[0]);
  const before = await cellWidth();
  await touch('touchStart', {...left, id: 0});
  await touch('touchStart', {...left, id: 0}, {...right, id: 1});
  await touch('touchMove', {x: 2 * left.x - right.x, y: left.y, id: 0}, {...right, id: 1});
  await touch('touchEnd');
  await eventually(async () => assert(Math.abs(await cellWidth() / before - 2) < 0.01));
  assert.deepEqual((await tab.scene()).map, defaultScene.map);
}, {hasTouch: true});

pageTest('ignores a palm and a cancelled touch, and hears the finger beside them', async (open) => {
  const tab = await open();
  const touch = await fingersOn(tab);
  const next = await tab.place('transport.next');
  await touch('touchStart', next);
  await touch('touchCancel');
  const palm = {...await tab.place('bar.present'), id: 0, radiusX: 70, radiusY: 70};
  await touch('touchStart', palm);
  await touch('touchStart', palm, {...next, id: 1});
  await touch('touchEnd');
  await assertStep(tab, 'en', 0);
}, {hasTouch: true});

pageTest('takes a lesson and a number from the keyboard on the screen', async (open) => {
  const tab = await open();
  await tab.tap(...newPage);
  await tab.tapKeys('⇧Işın✓');
  await tab.tap('lessonEditor.done', 'lessonEditor.pages', 'lessonEditor.try');
  assert.match(await tab.step(), /Işın/);
  await tab.tap('bar.view', 'tab.scene', 'rayDirY');
  await tab.tapKeys('2.5✓');
  assert.deepEqual((await tab.scene()).rayDir, [4, 2.5]);
}, {hasTouch: true, viewport: {width: 1280, height: 900}});

pageTest('copies inside the click, and says so only if it worked', async (open) => {
  const tab = await open();
  await tab.page.evaluate(() => {
    navigator.clipboard.writeText = () => {
      document.title = `in ${window.event?.type}`;
      return Promise.reject(new Error('refused'));
    };
    document.execCommand = () => false;
  });
  await tab.click('bar.file', 'file.copyLink');
  assert.equal(await tab.page.title(), 'in pointerup');
  await eventually(async () => assert.equal(await tab.notices(), words.en['toast.notCopied']));
});

pageTest('merges the settings of two tabs', async (open) => {
  const [first, second] = [await open(), await open()];
  await first.press('l');
  await first.reload();
  await second.press('ArrowRight');
  await second.reload();
  assert.equal(await (await open()).page.getAttribute('html', 'lang'), 'tr');
});
