import { delimiter, dirname } from 'node:path';
import { OracleError } from './errors';
import { errorText } from './messages';
import { pathFolders } from './programs';

/** tinyclip starts programs by their bare names and takes no options, so this process is set up for it meanwhile. */
export async function copyToClipboard(text: string): Promise<void> {
  const { writeText } = await import('tinyclip');
  const { env, platform } = process;
  const nodeFolder = dirname(process.execPath);
  const before = { PATH: env.PATH, LC_ALL: env.LC_ALL };
  const workingFolder = platform === 'win32' ? process.cwd() : undefined;
  try {
    // An empty PATH would mean the working folder.
    env.PATH = pathFolders(env).join(delimiter) || nodeFolder;
    // pbcopy reads its input in the locale's encoding.
    if (platform === 'darwin') env.LC_ALL = 'en_US.UTF-8';
    // Windows looks in the working folder first, and Node 20 ignores NoDefaultCurrentDirectoryInExePath.
    if (workingFolder) process.chdir(nodeFolder);
    await writeText(text);
  } catch {
    throw new OracleError('no-clipboard', errorText.noClipboard(env.WSL_DISTRO_NAME ? 'win32' : platform));
  } finally {
    if (workingFolder && workingFolder !== process.cwd()) process.chdir(workingFolder);
    for (const [name, value] of Object.entries(before)) {
      if (value === undefined) delete env[name];
      else env[name] = value;
    }
  }
}
