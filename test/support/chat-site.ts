import { readFileSync } from 'node:fs';
import { consultHome } from './providers';
import { sendJson, serve } from './server';

const PAGE = readFileSync(new URL('../fixtures/chat-site.html', import.meta.url), 'utf8');
const MODELS = ['GPT-5.5 Pro Extended', 'GPT-5.5', 'GPT-5 Pro', 'GPT-55 Pro', 'GPT-5.5 Pro'];
export const HELD_STEPS = [
  { busy: true, html: '<p>Half</p>', hold: true },
  { html: '<p>Half and half.</p>', busy: false, done: true },
];

/** A user whose headless Chromium is pointed at stand-in pages that play `scene`. */
export async function browserUser(scene = {}, settings = {}) {
  let isReleased = false;
  const { url, requests } = await serve((request, response) => {
    if (!/^\/(chatgpt|gemini)$/.test(request.url)) return sendJson(response, isReleased);
    const whole = {
      site: request.url.slice(1),
      models: MODELS,
      steps: [{ html: '<p>At once.</p>', done: true }],
      ...scene,
    };
    const attribute = JSON.stringify(whole).replaceAll('&', '&amp;').replaceAll('"', '&quot;');
    response
      .writeHead(200, { 'content-type': 'text/html' })
      .end(PAGE.replace('<html', () => `<html data-scene="${attribute}"`));
  });
  const user = consultHome();
  const browser = { headless: true, chatgptUrl: `${url}/chatgpt`, geminiUrl: `${url}/gemini`, ...settings };
  user.box.write('.oracle/config.json', JSON.stringify({ browser }));
  const release = () => {
    isReleased = true;
  };
  return {
    ...user,
    url,
    requests,
    release,
    sent: () => requests.filter((request) => request.url === '/sent').map(({ body }) => body),
  };
}
