// Rewrites the model table from the catalogue in Mario Zechner's @earendil-works/pi-ai (MIT), and from
// the shutdown dates in OpenAI's and Anthropic's SDKs. None of their code is run.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const SOURCE = '@earendil-works/pi-ai';
const TABLE = new URL('../src/consult/providers/model-table.json', import.meta.url);
const MAKERS = ['openai', 'google', 'anthropic', 'xai', 'deepseek'];
const NOT_FOR_CONSULTS = /^(gemma|deep-research|gpt-oss)|audio|image|banana|robotics|:/;
const CLAUDE_EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'];

/** Hands `use` a reader of the files in a package's newest release. */
function fromPackage(name, use) {
  const folder = mkdtempSync(join(tmpdir(), 'models-'));
  const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8' }).trim();
  try {
    run('tar', 'xzf', run('npm', 'pack', '--silent', '--ignore-scripts', `${name}@latest`));
    return use((path) => readFileSync(join(folder, 'package', path), 'utf8'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function catalogue(read) {
  const chatModels = (name) =>
    Object.values(JSON.parse(read(`dist/providers/data/${name}.json`)))
      .flatMap((group) => Object.values(group))
      .filter(({ type }) => type === 'chat');
  return {
    source: `${SOURCE}@${JSON.parse(read('package.json')).version}`,
    date: JSON.parse(read('dist/providers/data/.manifest.json')).generatedAt.slice(0, 10),
    direct: MAKERS.flatMap(chatModels),
    routed: chatModels('openrouter'),
  };
}

/** The comments there read: `- "a", "b": Announced shutdown date: 2026-12-11.` */
function openAiShutdowns(read) {
  const text = read('src/resources/beta/responses/responses.ts').replace(/\s*\n\s*\*\s*/g, ' ');
  const notices = [...text.matchAll(/- ((?:"[^"]+",? ?)+): Announced shutdown date: (\d{4}-\d\d-\d\d)/g)];
  if (notices.length === 0) throw new Error("OpenAI's SDK names no shutdown. See whether its format changed.");
  return notices.flatMap(([, ids, day]) => JSON.parse(`[${ids}]`).map((id) => [id, day]));
}

/** The lines there read: `'a': 'January 22nd, 2027'`. At times there are none. */
function anthropicShutdowns(read) {
  const notices = read('src/internal/data/deprecated-models.ts').matchAll(/'(claude[^']+)': '([^']+)'/g);
  const dayOf = (words) => new Date(`${words.replace(/(?<=\d)(st|nd|rd|th)/, '')} UTC`).toISOString().slice(0, 10);
  return [...notices].map(([, id, words]) => [id, dayOf(words)]);
}

/** The SDKs name no successor, so it is the newest model of the same class that has no shutdown date. */
function successorOf(id, current) {
  const openAiClass = { pro: 'pro', mini: 'terra', nano: 'luna' }[/-(pro|mini|nano)\b/.exec(id)?.[1]] ?? 'sol';
  const family = /opus|sonnet|haiku|fable|mythos/.exec(id)?.[0];
  const sameClass = new RegExp(family ? `^claude-${family}-\\d+(-\\d\\d?)?$` : `^gpt-[\\d.]+-${openAiClass}$`);
  const version = (name) => name.match(/\d+/g).reduce((sum, part, place) => sum + part / 100 ** place, 0);
  const [newest] = current.filter((name) => sameClass.test(name)).sort((a, b) => version(b) - version(a));
  if (!newest) throw new Error(`${id} has no successor. See whether its maker renamed the classes.`);
  return newest;
}

/** The levels that the maker's API takes by name. The catalogue also counts those that its own client translates. */
function effortsOf({ provider, reasoning, thinkingLevelMap: map, compat }) {
  if (provider === 'openrouter') return undefined;
  if (!reasoning) return [];
  if (provider === 'anthropic') {
    const isTaken = (level) => (map?.[level] === undefined ? !['xhigh', 'max'].includes(level) : map[level] !== null);
    return compat?.forceAdaptiveThinking ? CLAUDE_EFFORTS.filter(isTaken) : [];
  }
  if (!map) return provider === 'google' ? [] : undefined;
  return [...new Set(Object.values(map).flatMap((level) => level?.toLowerCase() ?? []))];
}

/** The catalogue has no modes. OpenAI's came with GPT-5.6; an alias with no number may or may not have them. */
function modesOf(id, maker) {
  if (maker !== 'openai' || /^o\d/.test(id)) return [];
  const [, major, minor = 0] = /^gpt-(\d+)(?:\.(\d+))?/.exec(id) ?? [];
  if (!major) return undefined;
  return major * 100 + Number(minor) >= 506 ? ['standard', 'pro'] : [];
}

function rowOf(id, maker, model, window) {
  const { cost, input } = model;
  // Where OpenRouter knows no output limit, the catalogue puts nine tenths of the window.
  const maxTokens = model.maxTokens === Math.floor(window * 0.9) ? undefined : model.maxTokens;
  if (!(window > 0 && model.maxTokens > 0 && cost.input >= 0 && cost.output >= 0)) {
    throw new Error(`${id} lacks a limit or a price. See whether the catalogue's format changed.`);
  }
  const pictures = input.includes('image');
  return {
    // Since GPT-5, OpenAI keeps the output's share of the window from the input.
    maxInputTokens: maker === 'openai' && maxTokens >= 128_000 ? window - maxTokens : window,
    maxOutputTokens: maxTokens,
    prices: [cost, ...(cost.tiers ?? [])].map((tier) => ({
      above: tier.inputTokensAbove ?? 0,
      input: tier.input,
      // The catalogue writes 0 where there is no discount.
      cachedInput: tier.cacheRead || tier.input,
      output: tier.output,
    })),
    efforts: effortsOf(model),
    modes: modesOf(id, maker),
    pictures,
    // The catalogue has no PDFs. These three APIs take one inline wherever they take a picture.
    pdfs: pictures && ['openai', 'google', 'anthropic'].includes(maker),
  };
}

const { source, date, direct, routed } = fromPackage(SOURCE, catalogue);
const earlier = JSON.parse(readFileSync(TABLE, 'utf8'));
const rows = {};
for (const model of routed) {
  const [maker, name] = model.id.split('/');
  // What OpenRouter lists under DeepSeek is run by others, with other limits.
  if (!['openai', 'google', 'anthropic', 'x-ai'].includes(maker)) continue;
  const id = maker === 'anthropic' ? name.replaceAll('.', '-') : name;
  const isProMode = id.endsWith('-pro') && modesOf(id, maker)?.includes('pro');
  if (!isProMode && !NOT_FOR_CONSULTS.test(id)) rows[id] = rowOf(id, maker, model, model.contextWindow);
}
for (const model of direct.filter(({ id }) => !NOT_FOR_CONSULTS.test(id))) {
  const { id, provider, contextWindow, cost } = model;
  // The catalogue cuts some windows to where the price rises. OpenRouter's row has the whole one.
  const isCut = cost.tiers?.some(({ inputTokensAbove }) => inputTokensAbove >= contextWindow);
  const window = isCut ? routed.find((other) => other.id === `${provider}/${id}`)?.contextWindow : contextWindow;
  rows[id] = rowOf(id, provider, model, window);
}
// OpenAI's alias.
rows['gpt-5.6'] ??= rows['gpt-5.6-sol'];

// An SDK forgets a model some time after its shutdown, so the dates that we had are kept.
const shutdowns = Object.fromEntries([
  ...Object.entries(earlier.retirements ?? {}).map(([id, retirement]) => [id, retirement.date]),
  ...fromPackage('openai', openAiShutdowns),
  ...fromPackage('@anthropic-ai/sdk', anthropicShutdowns),
]);
const current = Object.keys(rows).filter((id) => !shutdowns[id]);
const retirements = {};
for (const [id, day] of Object.entries(shutdowns).filter(([name]) => !NOT_FOR_CONSULTS.test(name))) {
  retirements[id] = { date: day, successor: successorOf(id, current) };
  // Its maker's last row still prices the sessions that users have stored.
  if (day <= date) rows[id] = earlier.models[id];
}

const linesOf = (entries) =>
  Object.keys(entries)
    .sort()
    .filter((id) => entries[id])
    .map((id) => `"${id}":${JSON.stringify(entries[id])}`);
const lines = linesOf(rows);
writeFileSync(
  TABLE,
  `{"source":"${source}","date":"${date}","models":{\n${lines.join(',\n')}\n},"retirements":{\n${linesOf(retirements).join(',\n')}\n}}\n`,
);
console.log(`${lines.length} models from ${source}, dated ${date}. Read the diff, then run: npm run compile`);
