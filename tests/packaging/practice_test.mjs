// The first level of Practice, from its start to its end, in headless Chromium.
import assert from 'node:assert/strict';
import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';

import {pageTest} from './chromium.mjs';
import {trace, words} from './expected.mjs';

/** @typedef {import('./tab.mjs').Tab} Tab */

const raysPerLevel = 3;

/** The steps of the ray on screen, as the Linux build traces them. @param {Tab} tab */
async function stepsOf(tab) {
  const folder = mkdtempSync(`${tmpdir()}/raystep-`);
  try {
    writeFileSync(`${folder}/ray.json`, JSON.stringify(await tab.scene()));
    return JSON.parse(trace(`${folder}/ray.json`)).steps;
  } finally {
    rmSync(folder, {recursive: true});
  }
}

/** Answers each question that the board asks, to two decimals.
 * @param {Tab} tab @param {(answer: string) => Promise<void>} enter */
async function fillTable(tab, enter) {
  const steps = await stepsOf(tab);
  for (let asked; (asked = (await tab.step()).match(/(\w+)(?: \(iteration (\d+)\))? = \?/));) {
    const [, name, iteration = 0] = asked;
    // The hit point is asked after the rows, and only the last step has it.
    const row = steps.findLast((step) => step.iteration === Number(iteration));
    const value = row[name] ?? steps.at(-1)[name];
    await enter(String(Number(value.toFixed(2))));
    assert.doesNotMatch(await tab.step(), /✗/);
    assert.notEqual(await tab.step(), asked.input);
  }
}

/** @param {Tab} tab */
async function assertLevelDone(tab) {
  const spoken = await tab.step();
  assert(spoken.includes(words.en['practice.levelDone'].replace('{level}', '1')), spoken);
}

pageTest('finishes level 1 by touch on a phone', async (open) => {
  const tab = await open();
  await tab.tap('bar.practice', 'practice.level1');
  for (let ray = 0; ray < raysPerLevel; ++ray) {
    if (ray > 0) await tab.tap('transport.next');
    await fillTable(tab, async (answer) => {
      if (!await tab.page.evaluate(() => window.raystep.editedField())) await tab.tap('answer');
      await tab.tapKeys(`${answer}✓`);
    });
  }
  await assertLevelDone(tab);
}, {hasTouch: true, viewport: {width: 390, height: 700}});

pageTest('finishes level 1 by keyboard alone', async (open) => {
  const tab = await open();
  for (const id of ['bar.practice', 'practice.level1']) {
    await tab.tabTo(id);
    await tab.press('Enter');
  }
  for (let ray = 0; ray < raysPerLevel; ++ray) {
    if (ray > 0) await tab.press('PageDown');
    await fillTable(tab, (answer) => tab.press(...answer, ray === 0 ? 'Tab' : 'Enter'));
  }
  await assertLevelDone(tab);
});
