// The flags of @steipete/oracle, which shares our name, as hidden options. One that would change what is asked, of whom
// or on whose account is translated or refused, and never merely ignored.
import { type Command, Option } from 'commander';
import { parseDuration } from '../consult/vocabulary';
import { usageError } from '../platform/errors';
import { warn } from './output';

type Effect = (value: string, flag: string, command: Command) => void;
/** Flags that share an effect, with blanks between them, and the value that each takes. */
type Row = [flags: string, value: '' | '<value>' | '<value...>' | '[value]', effect: Effect];

function means(...args: string[]): Effect {
  return (_value, _flag, command) => {
    const [unknown] = command.parseOptions(args).unknown;
    if (unknown) command.error(`unknown option '${unknown}'`);
  };
}

function renamed(flag: string, convert: (value: string) => string = String): Effect {
  return (value, _flag, command) => void command.parseOptions([`${flag}=${convert(value)}`]);
}

function ignored(reason: string): Effect {
  return (_value, flag) => warn(`${flag} is ignored: ${reason}.`);
}

/** The value is never quoted back: it may be a cookie. */
function refused(remedy: string): Effect {
  return (_value, flag) => {
    throw usageError(`${flag} is not supported as given, so nothing was done. ${remedy}`);
  };
}

function byValue(effects: Record<string, Effect>, other?: Effect): Effect {
  const known = new Map(Object.entries(effects));
  const otherwise = other ?? refused(`Use one of: ${[...known.keys()].join(', ')}.`);
  return (value, ...rest) => (known.get(value.toLowerCase().replace(/[_ ]/g, '-')) ?? otherwise)(value, ...rest);
}

const unsupported = (flags: string, remedy: string): Row => [flags, '[value]', refused(remedy)];
const effort = (level: string, ...names: string[]): Record<string, Effect> =>
  Object.fromEntries([level, ...names].map((name) => [name, means('--reasoning-effort', level)]));

const USUAL = means();
const SIGN_IN = 'Sign in once with oracle login, or give --cookies FILE.';
const ON_THE_SITE = 'Use --copy, and paste the bundle on the site.';
const OWN_SERVER = 'Name the server with --base-url, or unset its variable for the usual one.';
const AS_TEXT = ignored('files go in the message, as text');
const NO_AZURE = ignored('Azure is never used');
const OWN_PROFILE = ignored('the browser always keeps its own profile, and copies no cookies');
const VERBOSE: Row = ['-v --verbose --verbose-render --render-plain', '', ignored('there is one level of detail')];
const PREVIEW = byValue({ '': USUAL, summary: USUAL, full: means('--render'), json: means('--json') }, () =>
  warn("The preview's style is ignored. Use summary, full or json."),
);
const THINKING_TIME = byValue({
  ...effort('low', 'light', 'instant'),
  ...effort('medium', 'standard'),
  ...effort('high', 'extended'),
  ...effort('xhigh', 'extra-high', 'heavy'),
  pro: refused('Name a Pro model with -m.'),
});

const CONNECT = unsupported('--connect', 'Use oracle bridge client FILE.');
const PROVIDER: Row[] = [
  ['--provider', '<value>', byValue({ auto: USUAL, openai: NO_AZURE }, refused(OWN_SERVER))],
  ['--no-azure', '', NO_AZURE],
  unsupported('--azure-endpoint --azure-deployment --azure-api-version', OWN_SERVER),
];

const CONSULT: Row[] = [
  VERBOSE,
  ...PROVIDER,
  ['--message', '<value>', renamed('--prompt')],
  ['--include --files --path --paths', '<value...>', renamed('--file')],
  ['--render-markdown', '', means('--render')],
  ['--copy-markdown', '', means('--copy')],
  ['--preview', '[value]', renamed('--dry-run')],
  ['--route --preflight', '', (_value, _flag, command) => checkRouteInstead(command)],
  ['--partial', '<value>', byValue({ ok: means('--allow-partial'), fail: USUAL })],
  // There, a bare number meant milliseconds.
  ['--browser-timeout', '<value>', renamed('--timeout', (time) => time.replace(/^\d+$/, '$&ms'))],
  // It takes effect in `chooseBrowser`.
  ['--browser-thinking-time', '<value>', USUAL],
  ['--browser-inline-cookies-file', '<value>', renamed('--cookies')],
  ['--browser-model-strategy', '<value>', byValue({ select: USUAL }, refused('Name the model with -m.'))],
  ['--browser-research', '<value>', byValue({ off: USUAL }, refused(ON_THE_SITE))],
  ['--browser-archive', '<value>', byValue({ never: USUAL }, refused('Archive the conversation on the site.'))],
  ['--no-gemini-fallback', '', ignored('no other model is tried')],
  ['--notify --no-notify --notify-sound --no-notify-sound', '', ignored('there are no desktop notifications')],
  ['--background', '', ignored('every run goes on in the background; --no-wait returns at once')],
  ['--zombie-last-activity', '', ignored('--zombie-timeout counts from the last sign of life')],
  ['--heartbeat', '<value>', ignored('progress is shown at a fixed pace')],
  ['--browser-manual-login --browser-no-cookie-sync --browser-allow-cookie-errors', '', OWN_PROFILE],
  ['--browser-keep-browser --browser-hide-window', '', ignored('oracle opens and closes its own window')],
  ['--browser-inline-files --browser-bundle-files', '', AS_TEXT],
  ['--browser-attachments --browser-bundle-format', '<value>', AS_TEXT],
  [
    `--browser-auto-reattach-delay --browser-auto-reattach-interval --browser-auto-reattach-timeout
     --browser-recheck-delay --browser-recheck-timeout --http-timeout --browser-input-timeout
     --browser-attachment-timeout --browser-approval-wait --browser-cookie-wait --browser-reuse-wait
     --browser-profile-lock-timeout`,
    '<value>',
    ignored('--timeout is the only time limit, and oracle session ID returns to a run'),
  ],
  ['--browser-max-concurrent-tabs --browser-port --browser-debug-port', '<value>', ignored('oracle runs the browser')],
  unsupported('--no-background', 'Leave it out: oracle chooses how to wait for each API.'),
  unsupported('--max-file-size-bytes', 'Set ORACLE_MAX_FILE_SIZE_BYTES.'),
  unsupported('--retain-hours', 'Use oracle status --clear --hours N.'),
  unsupported('--chatgpt-url --browser-url', 'Set browser.chatgptUrl in ~/.oracle/config.json.'),
  unsupported('--browser-headless', 'Set browser.headless in ~/.oracle/config.json.'),
  unsupported('--browser-chrome-path', 'Set CHROME_PATH.'),
  unsupported('--browser-cookie-sync --browser-cookie-path --browser-cookie-names --browser-inline-cookies', SIGN_IN),
  unsupported('--browser-chrome-profile --browser-manual-login-profile-dir --copy-profile', SIGN_IN),
  unsupported('--browser-attach-running', SIGN_IN),
  unsupported('--remote-chrome', 'Run oracle serve on that machine, and use --remote-host.'),
  unsupported('--browser-tab --browser-follow-up', 'Continue a finished run with --followup ID.'),
  unsupported('--generate-image --edit-image --aspect --youtube', ON_THE_SITE),
  unsupported(
    '--output --write-artifacts --browser-capture-provider-native --gemini-show-thoughts',
    'Only the answer is kept: --write-output FILE saves it.',
  ),
  // After its opposite, or commander would make that one true by default.
  ['--no-browser-capture-provider-native', '', USUAL],
  unsupported('--perf-trace --perf-trace-path', "Time the command with your shell's time."),
  unsupported('--debug-help', 'See oracle consult --help.'),
  unsupported('--status', 'Use oracle status.'),
  unsupported('--session --exec-session', 'Use oracle session ID.'),
];

const STORED: Row[] = [
  VERBOSE,
  ['--render-markdown', '', means('--render')],
  ['--hide-prompt', '', ignored('the question is shown only with --render')],
  unsupported('--clean', 'Use oracle status --clear.'),
  unsupported('--model', 'Each model has its own session: oracle status lists them.'),
  unsupported('--harvest --live --no-recover --browser-tab --browser-tabs', 'oracle session ID picks a run up again.'),
  unsupported('--path', 'Sessions are folders in ~/.oracle/sessions.'),
  unsupported('--write-output', 'Use oracle session ID > FILE.'),
];

/** By the name of the command or subcommand. */
const LEGACY_FLAGS: Record<string, Row[]> = {
  consult: CONSULT,
  status: STORED,
  session: [...STORED, unsupported('--hours --limit --all --clear', 'Give it to oracle status.')],
  doctor: PROVIDER,
  serve: [
    ['--manual-login', '', OWN_PROFILE],
    unsupported('--manual-login-profile-dir --browser-cookie-sync', 'Sign in once with oracle login.'),
    unsupported('--max-concurrent-runs --max-queued-runs', 'Leave it out: the limits are fixed.'),
  ],
  host: [
    ['--write-connection', '<value>', renamed('--connection-file')],
    CONNECT,
    unsupported('--bind', 'Use --host and --port.'),
  ],
  client: [CONNECT],
};

/** `route` keeps these from being drawn for. */
const LEGACY_COMMANDS: Record<string, string> = {
  'project-sources': 'Send files with each consult: oracle -p "…" -f FILES.',
  'oracle-mcp': 'Use oracle mcp.',
  'docs check': 'See oracle --help.',
  'bridge codex-config': 'Have the agent run oracle mcp.',
  'bridge claude-config': 'Have the agent run oracle mcp.',
};

/** The legacy flags that begin a consult. Alone, `-v` is the version. */
export function legacyConsultFlags(): string[] {
  return CONSULT.flatMap(([flags]) => flags.split(/\s+/)).filter((flag) => flag !== '-v');
}

export function refuseLegacyCommand([name, next = '']: string[]): void {
  for (const [legacy, remedy] of Object.entries(LEGACY_COMMANDS))
    if (legacy === name || legacy === `${name} ${next}`)
      throw usageError(`oracle ${legacy} is not supported. ${remedy}`);
  if (name === 'status' && /^\w/.test(next)) throw usageError('oracle status takes no ID. Use oracle session ID.');
}

const optionOf = (command: Command, flag: string): Option =>
  command.options.find(({ long }) => long === flag) as Option;

/** A flag for the browser must not end in a bill from an API. */
function chooseBrowser(command: Command): void {
  const options = command.opts();
  const isGiven = (option: Option): boolean => ![undefined, false].includes(options[option.attributeName()]);
  const flag = command.options.find((option) => option.long?.startsWith('--browser-') && isGiven(option))?.long;
  if (!flag) return;
  const { browserThinkingTime: time } = options;
  if (time !== undefined) THINKING_TIME(time, '--browser-thinking-time', command);
  const engine = options.engine ?? options.mode ?? (options.browser && 'browser');
  if (engine === 'browser') return;
  if (engine || options.baseUrl || options.followup)
    throw usageError(`${flag} is for the browser, so nothing was sent. Leave it out, or use --engine browser.`);
  warn(`${flag} chooses the browser. Add --engine browser to say so.`);
  command.setOptionValue('engine', 'browser');
}

/** `--route` asks where a consult would go, which doctor answers. */
function checkRouteInstead(command: Command): void {
  optionOf(command, '--prompt').makeOptionMandatory(false);
  command.allowExcessArguments();
  command.action(async ({ engine, mode, browser, followup, followupModel, remoteHost, cookies, ...options }) => {
    if ([engine, mode].includes('browser') || browser || followup || followupModel || remoteHost || cookies)
      throw usageError('--route and --preflight check only a new API run. Use --dry-run for this one.');
    const models = options.models ?? options.model;
    const args = [
      models && `--models=${models}`,
      options.baseUrl && `--base-url=${options.baseUrl}`,
      options.json && '--json',
    ];
    const program = command.parent as Command;
    (await import('./commands/doctor')).addCommand(program);
    await program.parseAsync(['doctor', '--providers', ...args.filter(Boolean)], { from: 'user' });
  });
}

/** Values that the older oracle took for flags that we have too. */
function addLegacyValues(command: Command): void {
  const listen = (name: string, act: (value: string) => unknown): Command =>
    command.on(`option:${name}`, (value) => act(value ?? ''));
  const unsetIfAuto = (name: string): Command =>
    listen(name, (value) => value === 'auto' && command.setOptionValue(name, undefined));
  if (command.name() === 'host') unsetIfAuto('token');
  if (command.name() === 'serve') {
    listen('host', (address) => {
      const [, host, port] = /^([^:]+):(\d+)$/.exec(address) ?? [];
      if (host) command.parseOptions([`--host=${host}`, `--port=${port}`]);
    });
  }
  if (command.name() !== 'consult') return;
  optionOf(command, '--timeout').argParser((time) => time === 'auto' || parseDuration('--timeout', time));
  unsetIfAuto('timeout');
  // Whatever the value is, even an empty one, nothing may be sent.
  optionOf(command, '--dry-run').argParser(() => true).optional = true;
  listen('dry-run', (style) => PREVIEW(style, '--dry-run', command));
  const refuseResponse = refused("Give a session's ID from oracle status, not a response's.");
  listen('followup', (id) => /^resp_[a-z\d]{10,}$/i.test(id) && refuseResponse(id, '--followup', command));
  optionOf(command, '--browser-thinking-time').conflicts('reasoningEffort');
  command.hook('preAction', chooseBrowser);
}

function addLegacyFlag(command: Command, flag: string, [, placeholder, effect]: Row): void {
  const option = new Option(`${flag} ${placeholder}`.trim()).hideHelp();
  command.addOption(option).on(`option:${option.name()}`, (value?: string | null) => {
    // With an unset variable, the option that was to stop the sending would become the value.
    if (option.required && /^--?[a-z][\w=-]*$/.test(value ?? ''))
      throw usageError(`The option before ${value} has no value. Give it one; nothing was sent.`);
    effect(value ?? '', flag, command);
  });
}

export function addLegacyFlags(program: Command): void {
  const bridged = program.commands.find((command) => command.name() === 'bridge')?.commands ?? [];
  for (const command of [...program.commands, ...bridged]) {
    for (const row of LEGACY_FLAGS[command.name()] ?? [])
      for (const flag of row[0].split(/\s+/)) addLegacyFlag(command, flag, row);
    addLegacyValues(command);
  }
}
