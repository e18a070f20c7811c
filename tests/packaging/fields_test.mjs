// Typing into the page's fields, in headless Chromium.
import assert from 'node:assert/strict';

import {pageTest} from './chromium.mjs';
import {defaultScene} from './expected.mjs';
import {newPage} from './tab.mjs';

/** @typedef {import('./tab.mjs').Tab} Tab */

/** What the program holds, which the browser's element must equal. @param {Tab} tab */
async function editedText(tab) {
  await tab.settle();
  const [inProgram, inElement] = await tab.page.evaluate(() =>
    [window.raystep.editedField()?.text, document.activeElement?.value]);
  assert.equal(inElement, inProgram);
  return inProgram;
}

/** As a dead key or an input method: each of `stages` replaces the last, and then `text` does.
 * @param {Tab} tab @param {string[]} stages @param {string} text */
async function compose(tab, stages, text) {
  const session = await tab.page.context().newCDPSession(tab.page);
  for (const stage of stages) {
    await session.send('Input.dispatchKeyEvent', {type: 'rawKeyDown', key: 'Dead'});
    await session.send('Input.imeSetComposition',
                       {text: stage, selectionStart: stage.length, selectionEnd: stage.length});
    await tab.settle();
  }
  await session.send('Input.insertText', {text});
}

/** @param {Tab} tab */
const hasScreenKeyboard = (tab) =>
  tab.page.evaluate(() => window.raystep.placeOfScreenKey('✓'.charCodeAt(0)) !== null);

pageTest('gives letters and pastes to a field that Tab has reached', async (open) => {
  const tab = await open();
  await tab.click('bar.view', 'tab.scene');
  const step = await tab.step();
  await tab.tabTo('angle');
  await tab.page.keyboard.type('pi/4 abc');
  assert.equal(await editedText(tab), 'pi/4 abc');
  await tab.press('Escape');
  assert.equal(await tab.step(), step);
  assert.deepEqual(await tab.scene(), defaultScene);

  await tab.press('Shift+Tab');
  await tab.setClipboard(' 2.5\n');
  await tab.press('Control+v', 'Shift+Tab');
  await tab.page.keyboard.type('7');
  await tab.press('Enter');
  assert.deepEqual((await tab.scene()).rayDir, [7, 2.5]);

  // The field keeps the focus after Enter, and so the keys.
  await tab.page.keyboard.type('1.x5');
  await tab.press('ArrowLeft', 'Backspace', 'Enter');
  assert.deepEqual((await tab.scene()).rayDir, [1.5, 2.5]);
});

pageTest('saves what a field holds on Ctrl + S, and lets the typing go on', async (open) => {
  const tab = await open();
  await tab.click('bar.view', 'tab.scene', 'rayDirY');
  await tab.page.keyboard.type('2.5');
  assert.deepEqual((await tab.scene()).rayDir, [4, 2.5]);
  await tab.page.keyboard.type('5');
  assert.equal(await editedText(tab), '2.55');
});

pageTest('composes dead keys in a line', async (open) => {
  const tab = await open();
  await tab.click('bar.view', 'tab.scene');
  await tab.tabTo('scene.title');
  await tab.page.keyboard.type('k');
  await compose(tab, ['^'], 'â');
  await tab.page.keyboard.type('ğıt x');
  await compose(tab, ['^'], '^');
  await tab.page.keyboard.type('2');
  assert.equal(await editedText(tab), 'kâğıt x^2');
  await tab.press('Enter');
  assert.match(await tab.page.title(), /kâğıt x\^2/);
});

pageTest('composes, pastes and undoes in the text of a lesson', async (open) => {
  const tab = await open();
  await tab.click(...newPage);
  assert(!await hasScreenKeyboard(tab));
  await tab.page.keyboard.type('kğıt\nson');
  await tab.press('ArrowUp', 'Home', 'ArrowRight');
  await compose(tab, ['^', '^a'], 'â');
  assert.equal(await editedText(tab), 'kâğıt\nson');

  await tab.press('Shift+Tab', 'Tab');
  await tab.setClipboard('\n111\n101\n111');
  await tab.press('Control+v');
  assert.equal(await editedText(tab), 'kâğıt\nson\n111\n101\n111');
  await tab.press('Control+z');
  assert.equal(await editedText(tab), 'kâğıt\nson');

  await tab.setClipboard('x'.repeat(100000));
  await tab.press('Control+v');
  assert.equal(await editedText(tab), 'kâğıt\nson');
  await tab.click('lessonEditor.done', 'lessonEditor.pages', 'lessonEditor.try');
  assert.match(await tab.step(), /kâğıt/);
});

pageTest('types where the pointer has put the caret', async (open) => {
  const tab = await open();
  await tab.click(...newPage);
  await tab.page.keyboard.type('son');
  const box = await tab.page.locator('textarea').boundingBox();
  await tab.page.mouse.click(box.x + 1, box.y + 8);
  await tab.page.keyboard.type('en ');
  assert.equal(await editedText(tab), 'en son');
});

pageTest('keeps the device\'s keyboard down under its own', async (open) => {
  const tab = await open();
  await tab.tap('bar.view', 'tab.scene', 'rayDirY');
  assert(await hasScreenKeyboard(tab));
  assert.equal(await tab.page.evaluate(() => document.activeElement?.inputMode), 'none');
  await tab.tapKeys('2.');
  await tab.page.keyboard.type('5');
  assert.equal(await editedText(tab), '2.5');
}, {hasTouch: true});
