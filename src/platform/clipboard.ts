import { delimiter, dirname } from 'node:path';
import { OracleError } from './errors';
import { errorText } from './messages';
import { pathFolders } from './programs';
import { findProgram, outputOf } from './spawn';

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

const POWERSHELL_READ =
  '[Console]::OutputEncoding = [Text.UTF8Encoding]::new($false); [Console]::Out.Write([string](Get-Clipboard -Raw))';

/** The counterpart of the program that tinyclip writes with. */
function reader({ env, platform }: NodeJS.Process): [string, string[]] {
  if (platform === 'darwin') return ['pbpaste', []];
  if (platform === 'android') return ['termux-clipboard-get', []];
  if (platform === 'win32' || env.WSL_DISTRO_NAME)
    return [platform === 'win32' ? 'powershell' : 'powershell.exe', ['-NoProfile', '-Command', POWERSHELL_READ]];
  if (env.WAYLAND_DISPLAY) return ['wl-paste', ['--no-newline', '--type', 'text']];
  return findProgram('xsel') ? ['xsel', ['--clipboard', '--output']] : ['xclip', ['-selection', 'clipboard', '-o']];
}

/** tinyclip's own reading trims the text, and breaks a character that lies across two chunks. */
export function readClipboard(maxBytes: number): string {
  const [name, args] = reader(process);
  const env = process.platform === 'darwin' ? { ...process.env, LC_ALL: 'en_US.UTF-8' } : process.env;
  const text = outputOf(name, args, { env, maxBuffer: maxBytes, timeout: 15_000 });
  if (text !== undefined) return text;
  throw new OracleError('no-clipboard', `${name} read no text from the clipboard. Copy some, or use a file instead.`);
}
