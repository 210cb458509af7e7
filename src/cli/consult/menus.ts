import { confirm, intro, isCancel, log, outro, select, text } from '@clack/prompts';
import { jobOf, planConsult } from '../../consult/plan/plan';
import { resumeAll } from '../../consult/sessions/control';
import { findSessions, membersOf } from '../../consult/sessions/lookup';
import { statusWord } from '../../consult/sessions/meta';
import { startSessions } from '../../consult/sessions/start';
import { listSessions, type Session } from '../../consult/sessions/store';
import type { Context } from '../../consult/types';
import { errorMessage, usageError } from '../../platform/errors';
import { toSafeLine, toSafeText } from '../../platform/text';
import { localTime } from '../../platform/time';
import { isInteractive, print } from '../output';
import { collect, collectNew } from './collect';
import { thisContext } from './options';
import { describeDestination, modelOf, previewLines } from './preview';

// No session's ID starts with a dot.
const NEW = '.new';
const QUIT = '.quit';

/** Words, where quotes keep a path with spaces whole. */
export function splitPatterns(line: string): string[] {
  return [...line.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(([word, double, single]) => double ?? single ?? word);
}

async function startNew(context: Context): Promise<void> {
  const prompt = await text({
    message: 'What do you want to ask?',
    validate: (value) => (value?.trim() ? undefined : 'Type a question.'),
  });
  if (isCancel(prompt)) return;
  const problemWith = (line: string = ''): string | undefined => {
    try {
      return void planConsult({ prompt, files: splitPatterns(line) }, context);
    } catch (error) {
      return toSafeLine(errorMessage(error));
    }
  };
  const files = await text({
    message: 'Which files? (Enter for none)',
    placeholder: 'src !*.test.ts',
    validate: problemWith,
  });
  if (isCancel(files)) return;
  const usual = planConsult({ prompt }, context).destinations[0];
  const model = await text({ message: 'Which model?', placeholder: usual && describeDestination(usual) });
  if (isCancel(model)) return;

  const request = { prompt, files: splitPatterns(files), models: model?.trim() ? [model.trim()] : [] };
  const plan = planConsult(request, context);
  log.message(previewLines(plan, false));
  for (const warning of plan.warnings) log.warn(toSafeText(warning));
  if (plan.overLimit) return log.error(plan.overLimit);
  const isAgreed = await confirm({ message: 'Send it? This may cost money.', initialValue: false });
  if (isAgreed !== true) return log.info('Nothing was sent.');
  print('\n');
  await collectNew(startSessions(context, jobOf(plan)), {}, plan.bundle.estimatedTokens);
}

async function show(context: Context, id: string): Promise<void> {
  print('\n');
  await collect(resumeAll(context, findSessions(context.consultFolder, id).readable), {});
}

/** One row for a session, or for all of a panel. */
export function rowFor(session: Session, all: Session[]): { value: string; label: string; hint: string } {
  const { id, meta, createdAt, promptPreview } = session;
  const members = meta?.panel ? membersOf(meta.panel, all) : [session];
  const statuses = [...new Set(members.map(statusWord))].join(', ');
  return {
    value: meta?.panel ?? id,
    label: toSafeLine(promptPreview.slice(0, 40) || id).concat(` · ${statuses}`),
    hint: toSafeLine([...members.map((member) => modelOf(member) ?? id), localTime(new Date(createdAt))].join(', ')),
  };
}

function choose(context: Context): Promise<string | symbol> {
  const all = listSessions(context.consultFolder);
  const sessions = new Map(all.map((session) => rowFor(session, all)).map((row) => [row.value, row])).values();
  const options = [{ value: NEW, label: 'New consult' }, ...sessions, { value: QUIT, label: 'Quit' }];
  return select({ message: 'Start a consult, or open one', options, maxItems: 12 });
}

export async function runMenus(): Promise<void> {
  if (!isInteractive()) {
    throw usageError(
      'oracle tui needs a terminal. Use oracle status, oracle session ID and oracle consult -p PROMPT instead.',
    );
  }
  const context = thisContext();
  intro('🔮 oracle · Esc goes back, and Ctrl-C stops waiting for an answer');
  for (
    let choice = await choose(context);
    typeof choice === 'string' && choice !== QUIT;
    choice = await choose(context)
  ) {
    try {
      await (choice === NEW ? startNew(thisContext()) : show(thisContext(), choice));
    } catch (error) {
      log.error(toSafeText(errorMessage(error)));
    }
  }
  process.exitCode = 0;
  outro('Open consults go on. Find them with: oracle status');
}
