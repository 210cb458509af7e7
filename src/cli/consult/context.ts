import { join } from 'node:path';
import { consultHome } from '../../consult/config';
import type { Launcher } from '../../consult/sessions/launch';
import { PACKAGE_ROOT } from '../places';

export function thisLauncher(): Launcher {
  return {
    home: consultHome(process.env),
    cwd: process.cwd(),
    env: process.env,
    workerScript: join(PACKAGE_ROOT, 'dist', 'worker.cjs'),
  };
}
