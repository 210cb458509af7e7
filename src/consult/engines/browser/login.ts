import { once } from 'node:events';
import { resolve } from 'node:path';
import { OracleError } from '../../../platform/errors';
import { whileLocked } from '../../../platform/lock';
import { startProgram } from '../../../platform/spawn';
import type { Context } from '../../types';
import type { SiteName } from '../../vocabulary';
import { canSandbox, findChrome, profileFolder } from './chrome';
import { closeOrphan } from './orphan';
import { siteWith } from './sites';

/** Opens our profile in a plain window, since sign-in pages refuse a driven one, and waits until it is closed. */
export async function signIn(context: Context, name: SiteName, note: (message: string) => void): Promise<void> {
  const { consultFolder, env } = context;
  const config = context.config.browser;
  const chrome = findChrome(config, env);
  const site = siteWith(name, config);
  const profile = profileFolder(consultFolder);
  // Playwright starts Chrome with these two, and cookies saved under another key store would be unreadable to it.
  const keyStore = ['--password-store=basic', '--use-mock-keychain'];
  const args = [
    `--user-data-dir=${profile}`,
    '--no-first-run',
    ...keyStore,
    ...(canSandbox() ? [] : ['--no-sandbox']),
    site.url,
  ];
  const open = async (): Promise<void> => {
    closeOrphan(profile);
    note(`Sign in to ${site.title} in the window that opens, then quit that browser.`);
    const [status] = await once(startProgram(resolve(chrome), args, { env, stdio: 'ignore' }), 'exit');
    if (status !== 0) {
      throw new OracleError(
        'no-browser',
        `${chrome} ended with an error. It needs a desktop; without one, use --cookies FILE.`,
      );
    }
  };
  await whileLocked(profile, open, () => note('Waiting for a consult to finish with the browser.'));
}
