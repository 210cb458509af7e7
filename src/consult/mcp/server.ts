import { resolve } from 'node:path';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { usageError } from '../../platform/errors';
import { jobOf, planConsult } from '../plan/plan';
import type { Request } from '../plan/request';
import { cancelAll, resumeAll } from '../sessions/control';
import { findSessions } from '../sessions/lookup';
import { startSessions } from '../sessions/start';
import { listSessions, recentSessions, summaryOf } from '../sessions/store';
import type { Context, RunSettings } from '../types';
import { EFFORTS, ENGINES, REASONING_MODES } from '../vocabulary';
import {
  asResult,
  flag,
  LONG_RESULTS,
  PAGE_CHARACTERS,
  schema,
  seconds,
  smallPreview,
  text,
  texts,
  waitFor,
  withAnswers,
  within,
} from './calls';

interface ConsultInput
  extends Pick<
      Request,
      'prompt' | 'files' | 'diff' | 'staged' | 'diffOnly' | 'models' | 'engine' | 'followup' | 'slug' | 'force'
    >,
    Pick<RunSettings, 'reasoningEffort' | 'reasoningMode' | 'system' | 'search'> {
  model?: string;
  cwd?: string;
  dryRun?: boolean;
  waitSeconds?: number;
}

function addConsultTool(server: McpServer, newContext: (cwd?: string) => Context): void {
  server.registerTool(
    'consult',
    {
      description:
        'Send a prompt and files once to a Pro model. It can take an hour and cost real money: preview with dryRun and get the user’s consent first. Returns a session ID at once, and for several models a panel name; collect the answers with wait.',
      inputSchema: schema<ConsultInput>(
        {
          prompt: text('The whole question. The model sees only this and the files.'),
          files: texts('Files, folders or globs; a leading ! excludes.'),
          diff: {
            anyOf: [{ type: 'boolean' }, { type: 'string' }],
            description:
              'Add git’s diff and the changed files: true for all that is uncommitted, or a commit or range.',
          },
          staged: flag('Add the diff and the files of what is staged.'),
          diffOnly: flag('Add the diff without the whole files.'),
          cwd: text('The folder that files are relative to. Default: where the server was started.'),
          model: text('A model ID, sent as typed.'),
          models: {
            ...texts('Several models to ask at once. Each is paid for.'),
            items: { type: 'string', minLength: 1 },
          },
          engine: { type: 'string', enum: ENGINES },
          reasoningEffort: { ...text('How hard to think.'), enum: EFFORTS },
          reasoningMode: { ...text('OpenAI’s Pro mode.'), enum: REASONING_MODES },
          system: {
            type: 'string',
            description: 'An instruction, in place of the user’s standing one. Empty for none.',
          },
          search: flag('Let OpenAI, Gemini or Anthropic search the web, and list the sources. It costs extra.'),
          followup: text(
            'A session or panel to continue from. All of a panel is asked again, unless you name a model.',
          ),
          slug: text('A name for the session.'),
          force: flag('Send even if the same prompt is running.'),
          dryRun: flag('Only show servers, keys, price, totals, the largest files and warnings.'),
          waitSeconds: seconds('How long to wait for the answer before returning. Default: 0.'),
        },
        ['prompt'],
      ),
      // What is sent and paid for cannot be taken back, so a client should ask first.
      annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true },
      _meta: LONG_RESULTS,
    },
    (
      {
        model,
        models = [],
        reasoningEffort,
        reasoningMode,
        system,
        search,
        cwd = '',
        dryRun,
        waitSeconds = 0,
        ...rest
      },
      call,
    ) =>
      asResult(async () => {
        if (model && models.length > 0) throw usageError('Both model and models were given. Leave one out.');
        const request = {
          ...rest,
          models: model ? [model] : models,
          settings: { reasoningEffort, reasoningMode, system, search },
        };
        const context = newContext(resolve(cwd));
        const plan = planConsult(request, context);
        if (dryRun) return smallPreview(plan);
        const started = startSessions(context, jobOf(plan));
        return {
          ...(await waitFor(started, waitSeconds, call)),
          recipients: plan.recipients,
          warnings: plan.warnings,
        };
      }),
  );
}

/** Under the minute after which most clients give up on a call. */
const USUAL_WAIT_SECONDS = 45;
const ID = text('A session ID, a panel name, a unique prefix of one, or "last".');
const OFFSET = {
  type: 'integer',
  minimum: 0,
  description: `If a result is cut short: gives ${PAGE_CHARACTERS} characters of the answer from here. Start at 0 and go on with nextOffset.`,
};

function addSessionTools(server: McpServer, newContext: () => Context): void {
  server.registerTool(
    'sessions',
    {
      description: 'List consults, newest first, without their answers. With id, read that one and its answer so far.',
      inputSchema: schema<{
        id?: string;
        offset?: number;
        hours?: number;
        limit?: number;
        all?: boolean;
        includeAll?: boolean;
      }>({
        id: ID,
        offset: OFFSET,
        hours: { type: 'number', exclusiveMinimum: 0, description: 'How far back to look. Default: 24.' },
        limit: { type: 'integer', minimum: 1 },
        all: flag('Of any age.'),
        includeAll: flag('The same as all.'),
      }),
      annotations: { readOnlyHint: true, openWorldHint: false },
      _meta: LONG_RESULTS,
    },
    ({ id, offset, hours = 24, limit, all, includeAll }) =>
      asResult(() => {
        const { consultFolder } = newContext();
        if (id !== undefined) return withAnswers(findSessions(consultFolder, id).sessions, offset);
        if (offset !== undefined) throw usageError('offset is a place in an answer. Add id.');
        const recent = recentSessions(listSessions(consultFolder), all || includeAll ? Infinity : hours);
        return { sessions: recent.slice(0, limit).map(summaryOf) };
      }),
  );
  server.registerTool(
    'wait',
    {
      description:
        'Wait for a consult and return its answer. While a status is pending or running, call it again: a timeout never cancels the run, and waiting costs nothing.',
      inputSchema: schema<{ id: string; timeoutSeconds?: number; offset?: number }>(
        { id: ID, offset: OFFSET, timeoutSeconds: seconds(`Default: ${USUAL_WAIT_SECONDS}.`) },
        ['id'],
      ),
      annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: true },
      _meta: LONG_RESULTS,
    },
    ({ id, offset, timeoutSeconds = USUAL_WAIT_SECONDS }, call) =>
      asResult(() => {
        const context = newContext();
        const { sessions } = findSessions(context.consultFolder, id);
        return waitFor(resumeAll(context, sessions), timeoutSeconds, call, offset);
      }),
  );
  server.registerTool(
    'cancel',
    {
      description: 'Stop a consult, or all of a panel. What has been answered so far is kept.',
      inputSchema: schema<{ id: string }>({ id: ID }, ['id']),
      annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: true, openWorldHint: true },
      _meta: LONG_RESULTS,
    },
    ({ id }, call) =>
      asResult(async () => {
        const context = newContext();
        const found = findSessions(context.consultFolder, id);
        return withAnswers(await cancelAll(context, found, within(USUAL_WAIT_SECONDS, call.mcpReq.signal)));
      }),
  );
}

export function serveMcp(newContext: (cwd?: string) => Context, version: string): void {
  serveStdio(() => {
    const server = new McpServer({ name: 'oracle', version });
    addConsultTool(server, newContext);
    addSessionTools(server, newContext);
    return server;
  });
}
