// The page's main paths in Firefox and in WebKitGTK, Safari's engine. Needs a display.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {after, before, beforeEach, describe, test} from 'node:test';
import {Builder, Key} from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox.js';
import {DriverService} from 'selenium-webdriver/remote/index.js';

import {assertStep, fullRow, oldLink, trace, words} from './expected.mjs';
import {hostSite} from './host.mjs';
import {eventually} from './tab.mjs';

/** @typedef {import('selenium-webdriver').WebDriver} WebDriver */

const which = (/** @type {string} */ name) => execFileSync('which', [name]).toString().trim();

/** @type {Record<string, () => Promise<{driver: WebDriver, stop?: () => Promise<void>}>>} */
const starters = {
  async Firefox() {
    const options = new firefox.Options().setBinary(which('firefox-esr'))
        .setPreference('webgl.force-enabled', true).setPreference('intl.accept_languages', 'en');
    return {driver: await new Builder().forBrowser('firefox').setFirefoxOptions(options)
        .setFirefoxService(new firefox.ServiceBuilder(which('geckodriver'))).build()};
  },
  async WebKitGTK() {
    const service = new DriverService.Builder(which('WebKitWebDriver')).setLoopback(true).build();
    const driver = await new Builder().usingServer(await service.start())
        .withCapabilities({browserName: 'MiniBrowser'}).build();
    return {driver, stop: () => service.kill()};
  },
};

/** As `Tab`, through WebDriver. */
class DrivenTab {
  /** @param {WebDriver} driver */
  constructor(driver) {
    this.driver = driver;
  }

  /** @param {string} expression @returns {Promise<any>} */
  async read(expression) {
    await eventually(async () => assert(await this.driver.executeScript(
        'return document.querySelector(".running canvas")?.ariaBusy === "false"')));
    return this.driver.executeScript(`return ${expression}`);
  }

  step() {
    return this.read('document.getElementById("step").textContent');
  }

  /** @param {string} call */
  async place(call) {
    const [x, y] = await this.read(`raystep.${call}.map((v) => Math.round(v / devicePixelRatio))`);
    return {x, y, duration: 0};
  }

  /** @param {...string} ids */
  async click(...ids) {
    for (const id of ids) {
      const place = await this.place(`placeOfControl('${id}')`);
      await this.driver.actions().move(place).click().perform();
    }
  }

  /** @param {...string} keys */
  async press(...keys) {
    await this.step();
    await this.driver.actions().sendKeys(...keys).perform();
  }

  /** @param {string} key */
  async pressWithControl(key) {
    await this.step();
    await this.driver.actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform();
  }

  /** The text of what the action downloads, caught before it reaches the disk.
   * @param {() => Promise<void>} action */
  async download(action) {
    await this.read(`void (URL.createObjectURL = (blob) => (window.caught = blob, ''),
                           HTMLAnchorElement.prototype.click = () => {})`);
    await action();
    return String(await this.read('window.caught.text()'));
  }
}

const host = await hostSite();
after(() => host.close());

for (const [name, start] of Object.entries(starters)) {
  describe(name, () => {
    /** @type {Awaited<ReturnType<typeof start>>} */
    let started;
    /** @type {DrivenTab} */
    let tab;
    before(async () => {
      started = await start();
      tab = new DrivenTab(started.driver);
      await tab.driver.manage().window().setRect({width: 1300, height: 950});
    });
    after(async () => {
      await started.driver.quit();
      await started.stop?.();
    });
    beforeEach(async () => {
      await tab.driver.get(`${host.address}no-page`);
      await tab.driver.executeScript('localStorage.clear()');
      await tab.driver.get(host.address);
    });

    test('steps by button and key, in both languages', async () => {
      await tab.click('transport.next');
      await tab.press(Key.ARROW_RIGHT, Key.PAGE_DOWN, 'l');
      await assertStep(tab, 'tr', 2);
    });

    test('paints, and has the walls after a reload', async () => {
      await tab.click('tool.paint');
      const from = await tab.place('placeOfPoint(0.5, 3.5)');
      const to = await tab.place('placeOfPoint(9.5, 3.5)');
      await tab.driver.actions().move(from).press().move(to).release().perform();
      await tab.step();
      await tab.driver.navigate().refresh();
      assert.equal(JSON.parse(await tab.download(() => tab.pressWithControl('s'))).map[3], fullRow);
    });

    test('copies a link and takes it back as a paste', async () => {
      await tab.press(Key.ARROW_RIGHT, Key.ARROW_RIGHT);
      await tab.click('bar.file', 'file.copyLink');
      await eventually(async () => assert(
          (await tab.read('document.getElementById("notices").textContent'))
              .startsWith(words.en['toast.linkCopied'].split('{')[0])));
      await tab.press(Key.END);
      await tab.pressWithControl('v');
      await eventually(() => assertStep(tab, 'en', 1));
    });

    test('types into a field that Tab has reached', async () => {
      await tab.click('bar.view', 'tab.scene', 'rayDirX');
      await tab.press('7', Key.TAB, '2.x5', Key.ARROW_LEFT, Key.BACK_SPACE);
      const saved = JSON.parse(await tab.download(() => tab.pressWithControl('s')));
      assert.deepEqual(saved.rayDir, [7, 2.5]);
    });

    test('opens an old link', async () => {
      await tab.driver.get(`${host.address}?again#${oldLink}`);
      assert.equal(await tab.read('document.documentElement.lang'), 'tr');
    });

    test('exports the same trace as Linux', async () => {
      const exported = await tab.download(
          () => tab.click('bar.file', 'file.export', 'export.trace', 'JSON', 'export.go'));
      assert.equal(exported, trace('--lang', 'en'));
    });

    test('presents in full screen', async () => {
      await tab.click('bar.present');
      await eventually(async () => assert(await tab.read('!!document.fullscreenElement')));
    });
  });
}
