/**
 * Stand-in chat sites. `await standInSite(layout, scene)` serves one of LAYOUTS for one test; SCENE lists the choices.
 *
 *   url            where a new chat starts; a conversation is at /c/ID (Gemini: /app/ID)
 *   sent()         [{ conversation, text, model, effort, mode, files: [{ name, bytes }] }], in English names
 *   copied()       what Copy buttons have tried to put on the clipboard
 *   release()      lets the answers held so far finish, or the next one if none is held
 *   change(scene)  changes the scene; an open page sees only the answers and throttling change until it reloads
 *   person(script) runs steps in an open page, once there is one, and settles when they are done:
 *                  ['choose', model, effort?], ['mode', name], ['paste', text?] (no text: the clipboard), ['send'],
 *                  ['copy'] (waits for the last answer), ['copyQuestion'], ['copyCode'], ['close'],
 *                  ['visit', path]
 *
 * Chromium lets a page close its tab only if the tab has one history entry, or with
 * --blink-settings=allowScriptsToCloseWindows=true. Otherwise ['close'] rejects.
 */
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { sendJson, serve } from './server';

const FOLDER = new URL('../fixtures/sites/', import.meta.url);
const TYPES = { js: 'text/javascript', css: 'text/css', html: 'text/html' };
const read = (name) => readFileSync(new URL(name, FOLDER), 'utf8');

export const LAYOUTS = {
  'chatgpt-november': {
    script: 'chatgpt',
    models: ['GPT-6', 'GPT-5.6 Sol', 'GPT-5.5'],
    effort: 'Medium',
    mode: 'Chat',
  },
  'chatgpt-october': { script: 'chatgpt', models: ['GPT-6', 'GPT-5.6 Sol', 'GPT-5.5'], effort: 'Medium', mode: 'Chat' },
  'chatgpt-september': {
    script: 'chatgpt',
    models: ['Latest', 'GPT-5.6 Sol', 'GPT-5.5'],
    effort: 'Medium',
    mode: 'Chat',
  },
  'chatgpt-may': { script: 'chatgpt', models: ['GPT-5.5', 'GPT-5.4'], effort: 'Medium', mode: 'Chat' },
  gemini: { script: 'gemini', models: ['3.5 Flash-Lite', '3.5 Flash', '3.1 Pro', 'Deep Think'] },
  unknown: { script: 'unknown', models: ['Quick', 'Careful', 'Pro'] },
};

// A scene may also set `models`, and the `model`, `effort` and `mode` ('Chat' or 'Work') that the page starts on.
const SCENE = {
  answer: 'The stand-in answer.', // Markdown, or a list with one for each message. ":::writing" … ":::" is a writing block.
  // { shape, text } stands in for each answer, until changed. The shape is 'words' (no mark), 'state' (a cancelled turn),
  // 'header' (the same, with no answer's element), 'box', 'retry', or 'step' (an error before a true answer).
  failure: undefined,
  voiceOnly: false, // November's button never becomes Send
  hold: false, // answers wait for release()
  answerMs: 400,
  addressMs: 250, // from sending until the address changes
  pickerMs: undefined, // until the picker mounts: 700 on Gemini, else 0
  uploadMs: 200, // Send is disabled meanwhile
  writingMs: 1500, // from the action row until a writing block's body
  ignoreFirstClick: true, // the slider picker
  hiddenRows: false, // model rows start hidden, not inert
  pro: true, // false: the slider ends at 3; 'locked': Pro shows but cannot be reached
  efforts: 5, // 3: the slider ends at High
  drawnTurns: 6, // ChatGPT draws only the last turns
  drawnLines: 36, // an editor has a spacer for the rest
  deepThinkSwitch: false, // Deep Think is ticked beside a model, not among them
  disabledModels: [],
  code: 'mixed', // the newer ChatGPT's code blocks: 'code', 'editor', or the two by turns
  editorInAnswer: false, // an editable box in each ChatGPT answer
  remark: '', // shown, looking final, while Pro thinks
  uploaded: [], // names that the account has used already, which get "(1)"
  language: 'en', // or 'zh' or 'fr'
  guest: false, // Gemini redirects to a loopback /accounts.google.com/ServiceLogin
  botCheck: false, // true, or the title, such as 'Attention Required'
  throttle: false, // 'dialog', 'alertdialog', 'status' or 'toast'; nothing is then accepted
  throttleAt: 'send', // or 'load'
};

export async function standInSite(layout, choices = {}) {
  if (!LAYOUTS[layout]) throw new Error(`No such layout: ${layout}`);
  const scene = { ...SCENE, ...LAYOUTS[layout], ...choices, layout };
  const isGemini = layout === 'gemini';
  const turns = [];
  const copies = [];
  const scripts = [];
  let isReleased = false;

  function accept({ conversation, text, model, effort, mode, files }) {
    const answers = [scene.answer].flat();
    const message = {
      conversation: conversation ?? (isGemini ? randomUUID().replaceAll('-', '').slice(0, 16) : randomUUID()),
      text,
      model,
      effort,
      mode,
      files: files.map(({ name, base64 }) => ({ name, bytes: Buffer.from(base64, 'base64') })),
    };
    const answer = answers[turns.length] ?? answers.at(-1);
    turns.push({ message, answer, held: scene.hold && !isReleased, due: Date.now() + scene.answerMs });
    isReleased = false;
    return { conversation: message.conversation };
  }

  function view({ message, answer, held, due }) {
    const done = !held && Date.now() >= due;
    const isThinking = message.effort === 'Pro' || message.model === 'Deep Think';
    const part = isThinking ? '' : answer.slice(0, answer.length >> 1);
    const files = message.files.map(({ name }) => name);
    if (done && scene.failure)
      return { text: message.text, files, done, failure: scene.failure.shape, answer: scene.failure.text };
    return { text: message.text, files, done, thinking: isThinking && !done, answer: done ? answer : part };
  }

  function api(path, body) {
    const [, , name, id] = path.split('/');
    if (path === '/api/auth/session') return scene.guest ? {} : { user: { id: 'user-1', name: 'Pat Example' } };
    if (name === 'send') return scene.throttle ? { throttle: scene.throttle } : accept(body);
    if (name === 'conversation') return turns.filter(({ message }) => message.conversation === id).map(view);
    if (name === 'copied') copies.push(body.text);
    if (name === 'acted') scripts[body.id].settle(body.error);
    if (name === 'person') {
      const next = scripts.find(({ taken }) => !taken);
      if (next) return { id: scripts.indexOf(Object.assign(next, { taken: true })), steps: next.steps };
    }
    return {};
  }

  const site = await serve(({ url, body }, response) => {
    const [path] = url.split('?');
    const give = (text, type = 'html', status = 200) =>
      response.writeHead(status, { 'content-type': `${TYPES[type]}; charset=utf-8` }).end(text);
    const wall = (title, text, status) =>
      give(`<!doctype html><title>${title}</title><h1>${text}</h1>`, 'html', status);
    const redirect = (location) => response.writeHead(302, { location }).end();
    const asset = readdirSync(FOLDER).find((name) => path === `/assets/${name}`);
    if (asset) return give(read(asset), asset.split('.').at(-1));
    if (path.startsWith('/api/')) return sendJson(response, api(path, body));
    if (path.startsWith('/sorry') && scene.botCheck) return wall('Sorry', 'We have detected unusual traffic', 429);
    if (path.startsWith('/accounts.') && scene.guest) return wall('Sign in - Google Accounts', 'Sign in', 200);
    if (path === '/favicon.ico') return response.writeHead(204).end();
    if (isGemini) {
      if (scene.botCheck) return redirect('/sorry/index');
      if (scene.guest) return redirect('/accounts.google.com/ServiceLogin');
      if (!path.startsWith('/app')) return redirect('/app');
    }
    const title = scene.botCheck === true ? 'Just a moment...' : scene.botCheck;
    if (title) return wall(title, 'Verify you are human', 403);
    const shown = encodeURIComponent(JSON.stringify({ ...scene, answer: undefined }));
    return give(read('page.html').replace('SCRIPT', scene.script).replace('SCENE', shown));
  });

  return {
    url: `${site.url}${isGemini ? '/app' : '/'}`,
    requests: site.requests,
    sent: () => turns.map(({ message }) => message),
    copied: () => [...copies],
    change: (more) => void Object.assign(scene, more),
    release() {
      isReleased = !turns.some(({ held }) => held);
      for (const turn of turns) turn.held = false;
    },
    person: (steps) =>
      new Promise((resolve, reject) => {
        scripts.push({ steps, settle: (error) => (error ? reject(new Error(error)) : resolve(undefined)) });
      }),
  };
}
