import { intro, outro } from '@clack/prompts';
import { loadTable, type Table } from '../../akinator/game/knowledge';
import { withLearned } from '../../akinator/game/learning';
import { withoutPersonal } from '../../akinator/game/personal';
import { recordRun } from '../../akinator/leaderboard';
import {
  DOMAINS,
  type Domain,
  type GameFolders,
  LIMITS,
  type Limit,
  PLAY_MODES,
  type PlayMode,
} from '../../akinator/state';
import { errorMessage } from '../../platform/errors';
import type { Lang } from '../../platform/language';
import { localDate } from '../../platform/time';
import { userLanguage } from '../language';
import { isInteractive, warn } from '../output';
import { oracleGuesses } from './oracle-guesses';
import { accepts, type Round } from './round';
import { plainScreen, type Screen, terminalScreen } from './screen';
import { userGuesses } from './user-guesses';
import { recordedLines } from './views';
import { WORDS } from './words';

export interface PlayOptions {
  mode?: PlayMode | 'claude-guesses';
  domain?: Domain;
  limit?: Limit;
  lang?: Lang;
}

/** Learned entries are guessed but never picked as secrets: too little is known to answer for them. */
function tableFor(mode: PlayMode, domain: Domain, { skill, stateFolder }: GameFolders): Table {
  const table = loadTable(skill, domain);
  try {
    return mode === 'oracle-guesses' ? withLearned(table, stateFolder, domain) : withoutPersonal(table);
  } catch (error) {
    warn(errorMessage(error));
    return table;
  }
}

async function playRound(screen: Screen, lang: Lang, options: PlayOptions, folders: GameFolders): Promise<boolean> {
  const words = WORDS[lang];
  const choose = <Value extends string>(
    message: string,
    values: readonly Value[],
    labels: Record<Value, string>,
  ): Promise<Value | undefined> =>
    screen.choose(
      message,
      values.map((value) => [value, labels[value]]),
    );
  const mode =
    options.mode === 'claude-guesses'
      ? 'oracle-guesses'
      : (options.mode ?? (await choose(words.askMode, PLAY_MODES, words.modes)));
  const domain = mode && (options.domain ?? (await choose(words.askDomain, DOMAINS, words.domains)));
  const limit = domain && (options.limit ?? (await choose(words.askLimit, LIMITS, words.limits)));
  if (!mode || !domain || !limit) return false;

  const round: Round = {
    screen,
    words,
    lang,
    domain,
    limit,
    stateFolder: folders.stateFolder,
    table: { ...tableFor(mode, domain, folders), lang },
  };
  const result = await (mode === 'oracle-guesses' ? oracleGuesses(round) : userGuesses(round, folders.skill));
  if (result)
    screen.show(
      recordedLines(
        recordRun(folders.stateFolder, `terminal-${mode}`, limit, { ...result, domain, date: localDate() }),
        lang,
      ),
    );
  else screen.say(words.notRecorded);
  return result !== undefined;
}

export async function play(options: PlayOptions, folders: GameFolders): Promise<void> {
  const { lang } = userLanguage(options.lang);
  const words = WORDS[lang];
  const screen = isInteractive() ? terminalScreen(words) : plainScreen(words);
  try {
    if (!isInteractive()) return void (await playRound(screen, lang, options, folders));
    intro(words.title);
    while ((await playRound(screen, lang, options, folders)) && (await accepts({ screen, words }, words.again)));
    outro(words.bye);
  } finally {
    screen.close();
  }
}
