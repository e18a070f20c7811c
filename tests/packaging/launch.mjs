import {execFileSync} from 'node:child_process';
import {chromium} from 'playwright-core';

/** @param {string[]} flags */
export const launchOptions = (...flags) => ({
  executablePath: execFileSync('which', [process.env.CHROMIUM ?? 'chromium']).toString().trim(),
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', ...flags],
  // In the C locale Chromium cannot give a download a Turkish name.
  env: {...process.env, LC_ALL: 'C.UTF-8'},
});

/** @param {string[]} flags */
export const launch = (...flags) => chromium.launch(launchOptions(...flags));
