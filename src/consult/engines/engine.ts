import { OracleError } from '../../platform/errors';
import type { RunSettings, Target, Usage } from '../sessions/meta';

/** All that an engine gets and may do. It returns when the answer is complete, and throws otherwise. */
export interface Run {
  text: string;
  target: Target;
  settings: RunSettings;
  env: NodeJS.ProcessEnv;
  /** A folder for screenshots and the like. */
  artifacts: string;
  /** Fires at a cancel or the timeout, with the error to report as its reason. */
  signal: AbortSignal;
  /** Set when an earlier worker sent the prompt already. */
  responseId?: string;
  append(text: string): void;
  replace(text: string): void;
  /** A word for whoever is waiting. */
  note(message: string): void;
  count(usage: Usage): void;
  /** Records that the site's current model answers, whichever that is. */
  admitSiteModel(): void;
  /** Saves the ID under which the provider holds the run. */
  hold(responseId: string): void;
  /** Says that there is nothing left to pick up. */
  settle(): void;
}

export function stoppedEarly(reason: string | null | undefined): OracleError {
  if (!reason)
    return new OracleError('incomplete', 'The stream ended before the answer did. The partial text is kept.');
  const hint = /length|max_(output_)?tokens/i.test(reason) ? ' A higher --max-output may help.' : '';
  return new OracleError('incomplete', `The model stopped early (${reason}). The partial text is kept.${hint}`);
}

export function providerError(error: { message?: string } | string | null | undefined): OracleError {
  const message = (typeof error === 'string' ? error : error?.message) ?? 'no reason given';
  return new OracleError('provider', `The provider reported an error: ${message.replace(/\.$/, '')}.`);
}
