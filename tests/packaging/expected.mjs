// What the page is held to. RAYSTEP names a Linux build to compare it with.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {readFileSync, readdirSync} from 'node:fs';
import {fileURLToPath} from 'node:url';

export const inProject = (/** @type {string} */ path) => new URL(`../../${path}`, import.meta.url);
export const textOf = (/** @type {string} */ path) => readFileSync(inProject(path), 'utf8');
export const url = inProject('build/dist/raystep.html').href;
const catalogue = (/** @type {string} */ language) => Object.assign({},
  ...readdirSync(inProject(`app/assets/${language}`))
    .map((file) => JSON.parse(textOf(`app/assets/${language}/${file}`))));
export const words = {en: catalogue('en'), tr: catalogue('tr')};
export const defaultScene = JSON.parse(textOf('app/assets/default_scene.json'));
export const oldLink = textOf('tests/data/link_v1.txt').trim();
export const fullRow = '##########';
export const wallColour = [0x39, 0x43, 0x5a];

/** @param {string[]} options */
export function onLinux(...options) {
  const program = process.env.RAYSTEP ?? fileURLToPath(inProject('build/raystep'));
  return execFileSync(program, options, {encoding: 'utf8'});
}
/** @param {string[]} options */
export const trace = (...options) => onLinux('trace', '--format', 'json', ...options);

/** The first screen. @param {{step: () => Promise<string>}} tab @param {'en' | 'tr'} language */
export async function assertProblem(tab, language) {
  const spoken = await tab.step();
  assert(spoken.includes(words[language]['problem.text']), spoken);
}

/** @param {{step: () => Promise<string>}} tab
 * @param {string} language @param {number} cursor In the default scene. */
export async function assertStep(tab, language, cursor) {
  const spoken = await tab.step();
  assert(spoken.includes(JSON.parse(trace('--lang', language)).steps[cursor].text), spoken);
}
