// build/dist/raystep.html in headless Chromium.
import assert from 'node:assert/strict';
import {randomBytes} from 'node:crypto';
import {mkdtempSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {test} from 'node:test';
import {deflateSync, gunzipSync} from 'node:zlib';

import {browser, pageTest} from './chromium.mjs';
import {
  assertProblem, assertStep, defaultScene, fullRow, inProject, oldLink, onLinux, textOf, trace,
  url, wallColour, words,
} from './expected.mjs';
import {launch} from './launch.mjs';
import {eventually, homework, newPage, Tab} from './tab.mjs';

const withMotion = {reducedMotion: 'no-preference'};

/** @param {Tab} tab */
const storedTexts = (tab) => tab.page.evaluate(() => ({...localStorage}));

/** @param {Tab} tab */
const countPictures = (tab) => tab.page.evaluate(() => new Promise((resolve) => {
  indexedDB.open('raystep').onsuccess = ({target: {result: database}}) => {
    const request = database.transaction('pictures').objectStore('pictures').count();
    request.onsuccess = () => resolve(request.result);
  };
}));

pageTest('is one file of at most 2.5 MB that asks for nothing else', async (open, context) => {
  assert(readFileSync(new URL(url)).length <= 2.5e6);
  /** @type {string[]} */
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  const tab = await open();
  assert.deepEqual(requests, [url]);
  assert.equal(await tab.shareOf(wallColour, await tab.place([1.5, 5.5])), 1);
});

pageTest('steps by button and key, and tells a screen reader', async (open) => {
  const tab = await open();
  await assertProblem(tab, 'en');
  await tab.click('transport.next');
  await assertStep(tab, 'en', 0);
  await tab.click('transport.next');
  await tab.press('ArrowRight', 'PageDown', 'Space', 'ArrowLeft');
  await assertStep(tab, 'en', 3);
  await tab.press('l');
  await assertStep(tab, 'tr', 3);
  assert.equal(await tab.page.getAttribute('[aria-live]', 'lang'), 'tr');
}, withMotion);

pageTest('starts in the language of the browser', async (open) => {
  await assertProblem(await open(), 'tr');
}, {locale: 'tr-TR'});

pageTest('plays by itself, and draws nothing while idle', async (open) => {
  const tab = await open();
  await tab.press('End', 'ArrowLeft', 'ArrowLeft', 'p');
  await eventually(() => assertStep(tab, 'en', JSON.parse(trace()).steps.length - 1));
  const frames = await tab.page.evaluate(async () => {
    let count = 0;
    const frame = window.raystep.frame.bind(window.raystep);
    // The autosave is still to come. After it, the program says that no frame is due.
    await new Promise((resolve) => {
      window.raystep.frame = (...given) => {
        const wait = frame(...given);
        ++count;
        if (wait < 0) resolve(null);
        return wait;
      };
      dispatchEvent(new Event('resize'));
    });
    count = 0;
    for (let refresh = 0; refresh < 30; ++refresh) await new Promise(requestAnimationFrame);
    const idle = count;
    dispatchEvent(new Event('resize'));
    await new Promise(requestAnimationFrame);
    return [idle, count];
  });
  assert.deepEqual(frames, [0, 1]);
}, withMotion);

pageTest('takes drags, strokes, typing and undo, and has them after a reload', async (open) => {
  const tab = await open();
  await tab.drag([1.6, 1.4], [2.5, 0.5]);
  await tab.paintRow(3);
  await tab.paintRow(2);
  await tab.press('Control+z', 'ArrowRight', 'ArrowRight', 'l');
  await tab.click('bar.view', 'tab.scene', 'rayDirY');
  await tab.press('2', ',', '5', '9', 'Backspace', 'Enter');
  const step = await tab.step();
  await tab.reload();
  assert.equal(await tab.step(), step);
  const scene = await tab.scene();
  assert.deepEqual([scene.rayPos, scene.rayDir], [[2.5, 0.5], [4, 2.5]]);
  assert.deepEqual(scene.map.slice(2, 4), ['..........', fullRow]);
}, {viewport: {width: 1280, height: 900}});

pageTest('takes taps and a dragging finger on a dense screen', async (open, context) => {
  const tab = await open();
  await tab.tap('transport.next');
  await assertStep(tab, 'en', 0);
  await tab.tap('tool.paint');
  await tab.tap([8.5, 2.5]);
  const touch = await context.newCDPSession(tab.page);
  const [from, to] = [await tab.place([1.6, 1.4]), await tab.place([3.5, 0.5])];
  await touch.send('Input.dispatchTouchEvent', {type: 'touchStart', touchPoints: [from]});
  await touch.send('Input.dispatchTouchEvent', {type: 'touchMove', touchPoints: [to]});
  await touch.send('Input.dispatchTouchEvent', {type: 'touchEnd', touchPoints: []});
  const scene = await tab.scene();
  assert.deepEqual([scene.rayPos, scene.map[2]], [[3.5, 0.5], '........#.']);
}, {hasTouch: true, deviceScaleFactor: 1.5});

pageTest('fills the window with a canvas pixel for each of the screen', async (open, context) => {
  const tab = await open();
  const screen = await context.newCDPSession(tab.page);
  for (const [width, height, ratio] of [[900, 600, 1], [1000, 600, 2], [390, 700, 3], [8, 8, 1]]) {
    await screen.send('Emulation.setDeviceMetricsOverride',
                      {width, height, deviceScaleFactor: ratio, mobile: false});
    await eventually(async () => assert.deepEqual(
        await tab.page.$eval('canvas', (c) => [c.clientWidth, c.clientHeight, c.width, c.height]),
        [width, height, width * ratio, height * ratio]));
  }
});

pageTest('presents in full screen on F5 without reloading', async (open) => {
  const tab = await open();
  const hasBar = () => tab.page.evaluate(() => window.raystep.placeOfControl('bar.file') !== null);
  await tab.press('F5');
  await tab.page.waitForFunction(() => document.fullscreenElement);
  assert.equal(await hasBar(), false);
  await tab.page.evaluate(() => document.exitFullscreen());
  await eventually(async () => assert(await hasBar()));
  // The fonts have changed size twice by now.
  assert.equal(await tab.shareOf(wallColour, await tab.place([1.5, 5.5])), 1);
});

pageTest('opens a picked, a dropped and a pasted map', async (open) => {
  const tab = await open();
  const asked = tab.page.waitForEvent('filechooser');
  await tab.click('bar.file', 'file.open');
  const picker = await asked;
  const name = '<b>ışık.cub';
  await picker.setFiles({name, mimeType: 'text/plain', buffer: Buffer.from('111\n1N1\n111')});
  await eventually(async () => assert.equal(await tab.page.title(), `${name} – Raystep`));
  assert.deepEqual((await tab.scene()).map, ['###', '#.#', '###']);

  const dataTransfer = await tab.page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(['1,1\n0,E'], 'şema.csv'));
    return data;
  });
  await tab.page.dispatchEvent('canvas', 'drop', {dataTransfer});
  await eventually(async () => assert.match(await tab.page.title(), /şema/));
  assert.equal((await tab.download(() => tab.press('Control+s'))).name, 'şema.json');

  await tab.setClipboard('1111\n1E01');
  await tab.press('Control+v');
  assert.deepEqual((await tab.scene()).map, ['####', '#..#']);
  await tab.setClipboard('11\nS1');
  await tab.click('bar.file', 'file.paste');
  await eventually(async () => assert.deepEqual((await tab.scene()).map, ['##', '.#']));

  await tab.setClipboard('<img src=x> is no map');
  await tab.press('Control+v');
  assert((await tab.notices()).includes(words.en['map.notAMap']));
});

pageTest('points to Ctrl + V where it may not read the clipboard', async (open) => {
  const tab = await open();
  await tab.click('bar.file', 'file.paste');
  await eventually(async () => assert.equal(await tab.notices(), words.en['window.noClipboard']));
}, {permissions: []});

pageTest('exports pictures, every step, and the same trace as on Linux', async (open) => {
  const tab = await open();
  const exported = (/** @type {string[]} */ ...choices) =>
    tab.download(() => tab.click('bar.file', 'file.export', ...choices, 'export.go'));
  assert.equal((await exported('export.step', 'PNG')).bytes.toString('latin1', 0, 4), '\x89PNG');
  assert.equal(String((await exported('export.trace', 'JSON')).bytes), trace('--lang', 'en'));
  const archive = await exported('export.allSteps', 'SVG');
  assert(archive.bytes.includes(`-${JSON.parse(trace()).steps.length}.svg`));
});

pageTest('makes the same worksheet from a seed as on Linux', async (open) => {
  const tab = await open();
  await tab.click(...homework, 'sheet.seedField');
  await tab.press('7', 'Enter');
  const sheet = await tab.download(() => tab.click('export.go'));
  const folder = mkdtempSync(`${tmpdir()}/raystep-`);
  onLinux('worksheet', '--seed', '7', '--lang', 'en', '-o', `${folder}/sheet.html`);
  const expected = readFileSync(`${folder}/sheet.html`);
  rmSync(folder, {recursive: true});
  assert(sheet.bytes.equals(expected));
});

pageTest('makes papers from a class list by touch, and the key again later', async (open) => {
  const tab = await open();
  await tab.pick([...homework, 'sheet.papers', 'sheet.chooseList'],
                 {'şube.csv': 'No;Ad;Soyad\n17;Işıl;Öğüt\n23;İlker;Çağan\n'});
  await tab.tap('lessonEditor.done');
  const [papers, key] = await tab.downloads(2, () => tab.tap('sheet.saveBoth'));
  for (const name of ['Işıl Öğüt', 'İlker Çağan']) {
    assert(papers.bytes.includes(name) && key.bytes.includes(name), name);
  }
  assert.notDeepEqual(papers.bytes, key.bytes);
  await tab.tap('sheet.keep');
  await tab.reload();
  assert.deepEqual(await tab.download(
      () => tab.tap(...homework, 'sheet.kept', 'set0', 'sheet.saveKey')), key);
}, {hasTouch: true});

pageTest('opens a map with its pictures, and names the one that is left over', async (open) => {
  const tab = await open();
  const picture = '/* XPM */\nstatic char *wall[] = {"1 1 1 1", "a c #FF00FF", "a"};';
  await tab.pick(['bar.file', 'file.open'], {
    'door.png': readFileSync(inProject('tests/data/maps/room.png')),
    'n.xpm': picture, 's.xpm': picture, 'w.xpm': picture, 'e.xpm': picture,
    'room.cub': 'NO n.xpm\nSO s.xpm\nWE w.xpm\nEA e.xpm\nF 9,9,9\nC 9,9,9\n\n1111\n1E01\n1111\n',
  });
  assert.equal(await tab.notices(), words.en['file.notUsed'].replace('{names}', 'door.png'));
  assert(await tab.shareOf([255, 0, 255]) > 0.01);
  assert.deepEqual((await tab.scene()).map, ['####', '#..#', '####']);
}, {hasTouch: true});

pageTest('keeps pictures over a reload, even those too large for localStorage', async (open) => {
  const tab = await open();
  const noise = randomBytes(5e6).toString('base64');
  const picture = `/* XPM */\n/* ${noise} */ static char *w[] = {"1 1 1 1", "a c #FF00FF", "a"};`;
  await tab.pick(['bar.file', 'file.open'],
                 {'wall.xpm': picture, 'room.cub': 'WE wall.xpm\nEA wall.xpm\n\n1111\n1E01\n1111'});
  await eventually(async () => assert.equal(await countPictures(tab), 1));
  // By now they are old enough to be removed, if no draft names them.
  await tab.page.clock.setSystemTime(Date.now() + 3 * 24 * 60 * 60 * 1000);
  for (let round = 0; round < 2; ++round) {
    await tab.reload();
    await eventually(async () => assert(await tab.shareOf([255, 0, 255]) > 0.01));
    assert.equal(await tab.notices(), '');
  }

  await tab.tap('bar.file', 'file.new');
  await tab.reload();
  await eventually(async () => assert.equal(await countPictures(tab), 0));
}, {hasTouch: true});

pageTest('keeps the work after a download, which may have been cancelled', async (open) => {
  const tab = await open();
  await tab.paintRow(3);
  await tab.press('Control+s');
  assert.equal(await tab.notices(),
               words.en['file.downloadRequested'].replace('{file}', 'scene.json'));
  assert.match(await tab.page.title(), /^\* /);
  await tab.click('bar.file', 'file.new');
  await tab.reload();
  await tab.click('bar.file', 'file.unsavedWork', 'entry0');
  assert((await tab.page.title()).startsWith('* '));
  assert(await tab.shareOf(wallColour, await tab.place([0.5, 3.5])) > 0.5);
}, {acceptDownloads: false});

pageTest('keeps a choice that is being typed over a reload', async (open) => {
  const tab = await open();
  await tab.click(...newPage, 'lessonEditor.question', 'lessonEditor.askChoices',
                  'lessonEditor:choice0');
  await tab.press('h', 'a', 'l', 'f');
  await tab.reload();
  assert(Object.values(await storedTexts(tab)).some((text) => text.includes('"half"')));
});

pageTest('keeps damaged and newer settings, and says which they are', async (open) => {
  const file = 'file:/raystep/settings.json';
  const tab = await open();
  for (const [text, key] of [['{"format": "rays', 'notice.settingsReset'],
                             ['{"format": "raystep-settings", "version": 2}',
                              'notice.settingsNewer']]) {
    await tab.reload();
    await tab.page.evaluate(([file, text]) => localStorage.setItem(file, text), [file, text]);
    await tab.reload();
    assert((await tab.notices()).startsWith(words.en[key].split('{')[0]));
    await tab.press('f');
    await tab.reload();
    assert(Object.values(await storedTexts(tab)).includes(text));
  }
});

pageTest('asks the browser to keep its storage once there is work', async (open, context) => {
  await context.addInitScript(() => {
    window.requests = 0;
    if (navigator.storage) navigator.storage.persist = async () => ++window.requests > 0;
  });
  const tab = await open();
  assert.equal(await tab.page.evaluate(() => window.requests), 0);
  await tab.paintRow(3);
  assert.equal(await tab.page.evaluate(() => window.requests), 1);
});

pageTest('keeps its place in a lesson over a reload', async (open) => {
  const tab = await open();
  await tab.click('bar.lessons', 'lesson:seven-steps', 'more', 'nextPage', 'nextPage');
  await tab.press('Escape');
  const step = await tab.step();
  await tab.reload();
  assert.equal(await tab.step(), step);
  await tab.click('more', 'previousPage');
  assert.notEqual(await tab.step(), step);
});

pageTest('goes to the step where a pasted log is wrong', async (open) => {
  const tab = await open();
  await tab.setClipboard('RAY posX=1.6 posY=1.4 rayDirX=4 rayDirY=3\n' +
                         'mapX=2 mapY=1\nmapX=2 mapY=2\nmapX=2 mapY=3\nmapX=2 mapY=4\n');
  await tab.press('Control+v');
  assert.match(await tab.step(), /the ray should enter \(3, 2\)[^]*1\.75 is less than/);
});

pageTest('draws more walls than 16-bit indices reach', async (open) => {
  const tab = await open();
  const map = Array(70).fill('#'.repeat(70));
  await tab.setClipboard(JSON.stringify({...defaultScene, map}));
  await tab.press('Control+v', 'End', 'f');
  assert(await tab.shareOf(wallColour, await tab.place([68.3, 68.3])) > 0.5);
}, {viewport: {width: 1920, height: 1400}});

pageTest('copies a link that opens the same view elsewhere', async (open) => {
  const tab = await open();
  await tab.paintRow(3);
  await tab.press('l', 'End', 'ArrowLeft');
  const link = await tab.copyLink();
  assert.equal(tab.page.url(), link);

  const elsewhere = await browser.newContext({locale: 'en-GB'});
  const other = new Tab(await elsewhere.newPage());
  await other.go(link);
  assert.equal(await other.step(), await tab.step());
  assert.deepEqual(await other.scene(), await tab.scene());

  // Once edited it is no longer what the link shows, and a reload must not go back to that.
  await other.paintRow(6);
  assert.equal(other.page.url(), url);
  await other.reload();
  assert.equal((await other.scene()).map[6], fullRow);
  assert.equal(await other.page.getAttribute('html', 'lang'), 'tr');
  await elsewhere.close();
});

pageTest('keeps unsaved work when a link is followed', async (open) => {
  const tab = await open();
  await tab.paintRow(3);
  await tab.go(`${url}#${oldLink}`);
  await eventually(async () => assert.equal(await tab.notices(), words.tr['notice.workKept']));
  assert.deepEqual((await tab.scene()).map, defaultScene.map);
  await tab.click('bar.file', 'file.unsavedWork', 'entry0');
  assert.equal((await tab.scene()).map[3], fullRow);

  await tab.paintRow(2);
  await tab.go(`${url}#${oldLink}`);
  await eventually(async () => assert.deepEqual((await tab.scene()).map, defaultScene.map));
  await tab.page.goBack();
  await eventually(async () => assert.equal((await tab.scene()).map[3], fullRow));
});

pageTest('returns to the scene of a link on Forward', async (open) => {
  const teacher = await open();
  await teacher.paintRow(6);
  const link = await teacher.copyLink();
  for (const keys of [[], ['ArrowRight']]) {
    const tab = await open();
    await tab.paintRow(3);
    await tab.go(link);
    const showsRow = (/** @type {number} */ y) => eventually(async () => {
      const {map} = await tab.scene();
      assert.deepEqual([3, 6].filter((row) => map[row] === fullRow), [y]);
    });
    await showsRow(6);
    await tab.press(...keys); // A step takes the link out of the address.
    await tab.page.goBack();
    await showsRow(3);
    await tab.page.goForward();
    await showsRow(6);
  }
});

pageTest('says so when a link is damaged, a bomb, or newer', async (open) => {
  const bomb = `v1.${deflateSync(Buffer.alloc(40e6, '.')).toString('base64url')}`;
  for (const [fragment, key] of [[oldLink.slice(0, -9), 'link.damaged'], [bomb, 'link.damaged'],
                                 ['%E0<b>', 'link.damaged'], ['v99.AAAA', 'link.newer']]) {
    const tab = await open(`${url}#${fragment}`);
    assert.equal(await tab.notices(), words.en[key]);
    await assertProblem(tab, 'en');
    await tab.page.close();
  }
});

pageTest('says once that a link is damaged, until a good one opens', async (open) => {
  const tab = await open();
  const paste = (/** @type {string} */ link) =>
    tab.setClipboard(link).then(() => tab.press('Control+v'));
  const follow = (/** @type {string} */ link) => tab.go(`${url}#${link}`);
  const good = (await tab.copyLink()).split('#')[1];
  const faults = async () => (await tab.notices()).split(words.en['link.damaged']).length - 1;
  for (const openGood of [follow, paste]) {
    for (const [index, openBad] of [follow, follow, paste, follow].entries()) {
      await openBad(good.slice(0, -9 - index));
      assert.equal(await faults(), 1);
    }
    await openGood(good);
    assert.equal(await faults(), 0);
  }
});

pageTest('keeps the work of two tabs apart', async (open) => {
  const first = await open();
  await first.paintRow(2);
  await first.reload();
  const second = await open();
  await second.paintRow(3);
  for (const tab of [second, first]) await tab.reload();
  assert.deepEqual((await first.scene()).map.slice(2, 4), [fullRow, '..........']);
  assert.deepEqual((await second.scene()).map.slice(2, 4), ['..........', fullRow]);

  await second.page.goto('about:blank');
  assert.deepEqual((await (await open()).scene()).map.slice(2, 4), ['..........', fullRow]);
});

pageTest('goes on in a copy when another tab takes a sleeping tab\'s work', async (open) => {
  const sleeper = await open();
  await sleeper.paintRow(2);
  await sleeper.reload();
  await sleeper.page.evaluate(() => dispatchEvent(new Event('pagehide')));
  const taker = await open();
  await taker.paintRow(3);
  await sleeper.paintRow(6);
  for (const tab of [taker, sleeper]) await tab.reload();
  const painted = async (/** @type {Tab} */ tab) => {
    const {map} = await tab.scene();
    return [2, 3, 6].filter((y) => map[y] === fullRow);
  };
  assert.deepEqual([await painted(sleeper), await painted(taker)], [[2, 6], [2, 3]]);
});

pageTest('warns before closing when storage is full', async (open) => {
  const tab = await open();
  await tab.page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(String(key++), 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await tab.paintRow(3);
  const warning = words.en['file.browserFull'];
  await eventually(async () => assert((await tab.notices()).includes(warning)));
  const [dialog] =
      await Promise.all([tab.page.waitForEvent('dialog'), tab.page.close({runBeforeUnload: true})]);
  assert.equal(dialog.type(), 'beforeunload');
  await dialog.dismiss();
  // Chromium may crash if its window is closed before the page has taken the answer.
  assert.equal((await tab.scene()).map[3], fullRow);
});

pageTest('runs, and says that it keeps nothing, when storage is blocked', async (open, context) => {
  await context.addInitScript(() => Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('blocked', 'SecurityError');
    },
  }));
  const tab = await open();
  await tab.paintRow(3);
  const warning = words.en['file.browserBlocked'];
  await eventually(async () => assert((await tab.notices()).includes(warning)));
  await tab.click('bar.file', 'file.new', 'bar.file', 'file.unsavedWork', 'entry0');
  assert.equal((await tab.scene()).map[3], fullRow);
});

pageTest('draws again after the graphics context was lost', async (open) => {
  const tab = await open();
  const before = await tab.picture();
  await tab.page.$eval('canvas', async (canvas) => {
    const extension = canvas.getContext('webgl')?.getExtension('WEBGL_lose_context');
    canvas.addEventListener('webglcontextlost', () => {
      setTimeout(() => extension?.restoreContext());
    });
    extension?.loseContext();
    await new Promise((resolve) => canvas.addEventListener('webglcontextrestored', resolve));
  });
  assert(before.equals(await tab.picture()));
});

test('says in both languages that there is no WebGL', async () => {
  const plain = await launch('--disable-3d-apis');
  try {
    const page = await plain.newPage({locale: 'tr-TR'});
    await page.goto(url);
    await page.waitForSelector('#failure p');
    assert.deepEqual(await page.locator('p:visible').allTextContents(),
                     [words.tr['window.noWebGl'], words.en['window.noWebGl']]);
  } finally {
    await plain.close();
  }
});

test('carries the licences', () => {
  const encoded = textOf('build/dist/raystep.html').match(/id=.wasm.*?>([\w+/=]+)/)?.[1] ?? '';
  const program = gunzipSync(Buffer.from(encoded, 'base64'));
  for (const holder of ['Omar Cornut', 'Bitstream', 'Niels Lohmann', 'Emscripten Authors',
                        'Arseny Kapoulkine', 'Nayuki', 'Mark Adler', 'Inter Project Authors']) {
    assert(program.includes(holder), holder);
  }
});
