import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn } from '../../platform/read';
import { modified, START_MS } from './life';
import { isOpen } from './meta';
import { listSessions, type Session } from './store';

const FIRST_FILES = ['artifacts', 'attachments', 'prompt.md', 'question.md', 'response.md', 'log.jsonl'];

/** What a start that was cut short left: nothing was sent, and there is no answer to lose. */
function neverStarted(folder: string): boolean {
  const names = namesIn(folder);
  return (
    names.includes('artifacts') &&
    names.every((name) => FIRST_FILES.includes(name) || /^\.meta\.json\..*\.tmp$/.test(name)) &&
    namesIn(join(folder, 'artifacts')).length === 0 &&
    !statSync(join(folder, 'response.md'), { throwIfNoEntry: false })?.size &&
    Date.now() - modified(folder) > START_MS
  );
}

function isFinished({ meta, status, resumable, folder }: Session): boolean {
  return meta ? !isOpen(status) && !resumable : neverStarted(folder);
}

/** Deletes our own finished sessions from before `time`. Those that may be alive, resumable, damaged or foreign stay. */
export function clearSessions(consultFolder: string, time: number): string[] {
  const old = listSessions(consultFolder, Infinity).filter(
    (session) => isFinished(session) && Date.parse(session.createdAt) <= time,
  );
  for (const { folder } of old) rmSync(folder, { recursive: true, force: true });
  return old.map(({ id }) => id);
}
