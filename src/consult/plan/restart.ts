import { OracleError } from '../../platform/errors';
import { readAttachments } from '../sessions/attachments';
import { findSessions } from '../sessions/lookup';
import { readQuestion } from '../sessions/search';
import { readBundleText, requireOurs } from '../sessions/store';
import type { Job } from '../types';
import type { Request } from './request';
import { checkReasoning, withGiven } from './run-settings';

/** The stored bundle, to be sent again as a new session or panel. */
export function restartJob(
  consultFolder: string,
  typed: string,
  { settings: given, slug, force }: Pick<Request, 'settings' | 'slug' | 'force'>,
): Job {
  const { name, sessions, isPrefix } = findSessions(consultFolder, typed);
  // IDs start with the words of a question, so `oracle restart career` may match one by chance.
  if (isPrefix && !typed.includes('-')) {
    throw new OracleError(
      'no-session',
      `"${typed}" is only the start of an ID, so nothing was sent. Run oracle restart ${name}, or ask it as a question with oracle draw.`,
    );
  }
  const [first] = sessions;
  const destinations = sessions.map((session) => requireOurs(session).target);
  const settings = withGiven({ ...requireOurs(first).settings, writeOutput: undefined }, given);
  checkReasoning(destinations, settings);
  return {
    destinations,
    text: readBundleText(first),
    attachments: readAttachments(first),
    prompt: readQuestion(first),
    settings,
    parent: name,
    slug,
    force,
  };
}
