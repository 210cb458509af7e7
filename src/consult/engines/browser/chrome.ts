import { join, posix, win32 } from 'node:path';
import { OracleError } from '../../../platform/errors';
import { homeFolder } from '../../../platform/home';
import { findOnPath, isFile } from '../../../platform/programs';
import { makeFolder, PRIVATE_FOLDER } from '../../../platform/write';
import type { BrowserConfig } from '../../config';

const PROGRAMS = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'chrome'];

export function usualPlaces(platform: NodeJS.Platform, env: NodeJS.ProcessEnv): string[] {
  if (platform === 'darwin') {
    const folders = ['/Applications', posix.join(env.HOME ?? homeFolder(), 'Applications')];
    return ['Google Chrome', 'Chromium'].flatMap((app) =>
      folders.map((folder) => `${folder}/${app}.app/Contents/MacOS/${app}`),
    );
  }
  if (platform !== 'win32') return ['/opt/google/chrome/chrome'];
  const folders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].flatMap((folder) => folder ?? []);
  return ['Google\\Chrome', 'Chromium'].flatMap((app) =>
    folders.map((folder) => win32.join(folder, app, 'Application', 'chrome.exe')),
  );
}

export function findChrome(config: BrowserConfig, env: NodeJS.ProcessEnv): string {
  const named = env.CHROME_PATH || config.chromePath;
  const candidates = named
    ? [named]
    : [...usualPlaces(process.platform, env), ...PROGRAMS.flatMap((name) => findOnPath(name, env) ?? [])];
  const found = candidates.find(isFile);
  if (found) return found;
  const fact = named ? `There is no browser at ${named}.` : 'Neither Chrome nor Chromium was found.';
  throw new OracleError('no-browser', `${fact} Install one, or name it in CHROME_PATH or browser.chromePath.`);
}

/** A profile of our own: copying cookies out of the user's logs them out, and Chrome refuses to be driven on it. */
export function profileFolder(consultFolder: string): string {
  const folder = join(consultFolder, 'browser-profile');
  makeFolder(folder, PRIVATE_FOLDER);
  return folder;
}

/** Chrome does not start as root with its sandbox. */
export function canSandbox(): boolean {
  return process.getuid?.() !== 0;
}
