import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {setTimeout as sleep} from 'node:timers/promises';

/** Polls for up to half a minute, so that a slow machine fails no test.
 * @param {() => unknown} check Throws until all is well. */
export async function eventually(check) {
  for (const deadline = Date.now() + 30000; ; await sleep(100)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

const forTeachers = ['bar.lessons', 'course.forTeachers'];
/** The presses that open the homework dialog, and the first page of a new lesson. */
export const homework = [...forTeachers, 'teach.worksheet'];
export const newPage = [...forTeachers, 'teach.make', 'lessonEditor.new', 'lessonEditor.addPage'];

/** The page in one tab, worked as a user does. Positions are in CSS pixels. */
export class Tab {
  /** @param {import('playwright-core').Page} page @param frame Where Raystep is in it. */
  constructor(page, frame = page.mainFrame()) {
    this.page = page;
    this.frame = frame;
  }

  /** @param {string} url */
  async go(url) {
    await this.page.goto(url);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  async settle() {
    await this.frame.waitForSelector('.running canvas[aria-busy=false]');
  }

  /** @param {string | [number, number]} target A control's id, or a point of the scene. */
  async place(target) {
    await this.settle();
    const isPoint = typeof target !== 'string';
    if (isPoint && !await this.frame.evaluate(() => window.raystep.showsWholeGrid())) {
      await this.click('bar.view', 'view.fit');
    }
    const place = await this.frame.evaluate((target) => {
      const pixels = typeof target === 'string' ? window.raystep.placeOfControl(target) :
                                                  window.raystep.placeOfPoint(...target);
      return pixels && {x: pixels[0] / devicePixelRatio, y: pixels[1] / devicePixelRatio};
    }, target);
    assert(place, `${target} is not in sight`);
    const box = this.frame.parentFrame() && await this.frame.locator('canvas').boundingBox();
    return {x: place.x + (box?.x ?? 0), y: place.y + (box?.y ?? 0)};
  }

  /** @param {...string} ids */
  async click(...ids) {
    for (const id of ids) {
      const {x, y} = await this.place(id);
      await this.page.mouse.click(x, y);
    }
    await this.settle();
  }

  /** @param {...(string | [number, number])} targets */
  async tap(...targets) {
    for (const target of targets) {
      const {x, y} = await this.place(target);
      await this.page.touchscreen.tap(x, y);
    }
    await this.settle();
  }

  /** Taps `ids`, the last of which opens the picker.
   * @param {string[]} ids @param {Record<string, string | Buffer>} files By name. */
  async pick(ids, files) {
    const [picker] = await Promise.all([this.page.waitForEvent('filechooser'), this.tap(...ids)]);
    await picker.setFiles(Object.entries(files).map(([name, bytes]) =>
      ({name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes)})));
    await this.frame.waitForFunction(() => document.querySelector('#picker')?.value === '');
    await this.settle();
  }

  /** Taps the keyboard on the screen. @param {string} keys */
  async tapKeys(keys) {
    for (const key of keys) {
      await this.settle();
      const [x, y] = await this.page.evaluate((code) => window.raystep.placeOfScreenKey(code)
          .map((pixels) => pixels / devicePixelRatio), key.codePointAt(0));
      await this.page.touchscreen.tap(x, y);
    }
  }

  /** @param {[number, number]} from @param {[number, number]} to */
  async drag(from, to) {
    const [start, end] = [await this.place(from), await this.place(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, {steps: 3});
    await this.page.mouse.up();
    await this.settle();
  }

  /** @param {number} y */
  async paintRow(y) {
    await this.click('tool.paint');
    await this.drag([0.5, y + 0.5], [9.5, y + 0.5]);
  }

  /** @param {...string} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settle();
  }

  /** @param {string} id */
  async tabTo(id) {
    const focused = () => this.page.evaluate(() => document.activeElement?.getAttribute('data-id'));
    for (let left = 100; left > 0 && await focused() !== id; --left) await this.press('Tab');
    assert.equal(await focused(), id);
  }

  /** @param {string} text */
  async setClipboard(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  }

  async copyLink() {
    await this.setClipboard('');
    await this.click('bar.file', 'file.copyLink');
    return String(await eventually(async () => {
      const link = await this.page.evaluate(() => navigator.clipboard.readText());
      assert.match(link, /#v/);
      return link;
    }));
  }

  /** @param {number} count @param {() => Promise<unknown>} action */
  async downloads(count, action) {
    /** @type {import('playwright-core').Download[]} */
    const all = [];
    await Promise.all([this.page.waitForEvent('download', (one) => all.push(one) === count),
                       action()]);
    return Promise.all(all.map(async (one) =>
      ({name: one.suggestedFilename(), bytes: readFileSync(await one.path())})));
  }

  /** @param {() => Promise<unknown>} action */
  async download(action) {
    return (await this.downloads(1, action))[0];
  }

  /** The open scene, as Save gives it. */
  async scene() {
    return JSON.parse(String((await this.download(() => this.press('Control+s'))).bytes));
  }

  /** What a screen reader is told of the step. */
  async step() {
    await this.settle();
    return await this.frame.textContent('[aria-live]') ?? '';
  }

  async notices() {
    await this.settle();
    return await this.frame.textContent('#notices') ?? '';
  }

  /** The canvas as the user sees it, with the pointer out of the way. */
  async picture() {
    await this.page.mouse.move(1, 1);
    await this.settle();
    return this.page.screenshot();
  }

  /** The share of the screen, or of a 4-pixel square at `place`, that has the colour.
   * @param {number[]} colour @param {{x: number, y: number}} [place] */
  async shareOf(colour, place) {
    const png = await this.page.screenshot({clip: place && {...place, width: 4, height: 4}});
    return this.page.evaluate(async ({png, colour}) => {
      const image = await createImageBitmap(await (await fetch(png)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context?.drawImage(image, 0, 0);
      const bytes = context?.getImageData(0, 0, image.width, image.height).data ?? [];
      let count = 0;
      for (let at = 0; at < bytes.length; at += 4) {
        if (colour.every((value, i) => Math.abs(bytes[at + i] - value) < 4)) ++count;
      }
      return count / image.width / image.height;
    }, {png: `data:image/png;base64,${png.toString('base64')}`, colour});
  }
}
