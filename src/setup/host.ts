import { join } from 'node:path';

/** What set-up needs to know about this machine. */
export interface Host {
  /** That of git, bash, zsh and fish. */
  home: string;
  /** That of other programs, which differs only on Windows. */
  nativeHome: string;
  /** The data folder. */
  data: string;
  /** The installed package. */
  root: string;
  env: NodeJS.ProcessEnv;
  platform: NodeJS.Platform;
  /** The working folder, where it is not this process's own. */
  cwd?: string;
}

export function xdgConfig({ env, home }: Host): string {
  return env.XDG_CONFIG_HOME || join(home, '.config');
}

/** Where the scripts that rc files and hooks load are copied to. */
export function scriptsFolder(host: Host): string {
  return join(host.data, 'runtime');
}
