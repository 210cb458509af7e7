import { rmSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import Anthropic from '@anthropic-ai/sdk';
import { GoogleGenAI } from '@google/genai';
import OpenAI from 'openai';
import { describe, expect, it } from 'vitest';
import { checkAttachments } from '../../src/consult/attachments/limits';
import { mediaTypeOf, pagesOf } from '../../src/consult/attachments/media';
import { quickUser } from '../support/consults';
import { KEY } from '../support/providers';

const latin = (text) => Buffer.from(text, 'latin1');
function png(width = 30, height = 50, size = 40) {
  const bytes = Buffer.alloc(size);
  latin('\x89PNG\r\n\x1a\n\0\0\0\rIHDR').copy(bytes);
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}
const PDF = latin('%PDF-1.4\n1 0 obj <</Type /Pages>> endobj\n2 0 obj <</Type /Page>> endobj\n');
const PNG64 = png().toString('base64');
const PDF64 = PDF.toString('base64');
const PNG_URL = `data:image/png;base64,${PNG64}`;
const PDF_URL = `data:application/pdf;base64,${PDF64}`;
const ASK = ['-p', 'Why?', '--slug', 'look-at-this', '-f', 'shot.png'];

async function userWithFiles() {
  const user = await quickUser();
  user.box.write('shot.png', png());
  user.box.write('paper', PDF);
  return user;
}

describe('recognising', () => {
  it.each([
    ['\xff\xd8\xff\xe0', 'image/jpeg'],
    ['GIF89a\x01\0', 'image/gif'],
    ['RIFF\n\0\0\0WEBPVP8 ', 'image/webp'],
    ['\0\0\0\x18ftypheic', 'image/heic'],
    ['RIFF\n\0\0\0WAVEfmt ', undefined],
    ['A PDF starts with %PDF-1.4', undefined],
  ])('takes %j for %s', (start, type) => expect(mediaTypeOf(latin(start))).toBe(type));

  it('counts pages in compressed streams', () => {
    const hidden = deflateSync('<</Type/Page>><</Type/Page>>');
    expect(pagesOf(Buffer.concat([PDF, latin('<</Type/ObjStm>>\nstream\n'), hidden, latin('\nendstream')]))).toBe(3);
  });
});

describe('each API gets what its SDK would send', () => {
  const inOrder = (text, picture, pdf) => [
    text('### Attachment: shot.png'),
    picture,
    text('### Attachment: paper'),
    pdf,
    text('Why?\n'),
  ];
  const turn = (...parts) => [{ role: 'user', content: inOrder(...parts) }];
  const plain = (text) => ({ type: 'text', text });
  const file = { filename: 'paper.pdf', file_data: PDF_URL };
  const source = (media_type, data) => ({ type: 'base64', media_type, data });
  const openAi = (url) => new OpenAI({ apiKey: KEY, baseURL: `${url}/v1` });
  const sdks = {
    'gpt-5.5': (url, model) =>
      openAi(url).responses.create({
        model,
        input: turn(
          (text) => ({ type: 'input_text', text }),
          { type: 'input_image', image_url: PNG_URL, detail: 'auto' },
          { type: 'input_file', ...file },
        ),
      }),
    'some/model': (url, model) =>
      openAi(url).chat.completions.create({
        model,
        stream: true,
        messages: turn(plain, { type: 'image_url', image_url: { url: PNG_URL } }, { type: 'file', file }),
      }),
    'claude-fable-5': (url, model) =>
      new Anthropic({ apiKey: KEY, baseURL: url }).messages.create({
        model,
        stream: true,
        max_tokens: 9,
        messages: turn(
          plain,
          { type: 'image', source: source('image/png', PNG64) },
          { type: 'document', source: source('application/pdf', PDF64) },
        ),
      }),
    'gemini-2.5-pro': (url, model) =>
      new GoogleGenAI({ apiKey: KEY, httpOptions: { baseUrl: url } }).models.generateContentStream({
        model,
        contents: inOrder(
          (text) => ({ text }),
          { inlineData: { mimeType: 'image/png', data: PNG64 } },
          { inlineData: { mimeType: 'application/pdf', data: PDF64 } },
        ),
      }),
  };

  it.each(Object.keys(sdks))('%s', async (model) => {
    const user = await userWithFiles();
    await user.box.call([...ASK, 'paper', '-m', model]);
    await sdks[model](user.url, model);
    const [ours, theirs] = user.posts().map(({ body }) => body.input ?? body.messages ?? body.contents);
    expect(ours).toEqual(theirs);
  });
});

describe('refusing', () => {
  const picture = (bytes) => ({ name: 'a', mediaType: mediaTypeOf(bytes), bytes });
  const pdf = (size) => ({ name: 'b', mediaType: 'application/pdf', bytes: Buffer.alloc(size) });
  it.each([
    ['deepseek-v4-pro', 'compatible', () => [picture(png())], /takes no pictures/],
    ['deepseek-v4-pro', 'compatible', () => [pdf(9)], /takes no PDFs/],
    ['gemini-x', 'gemini', () => [picture(latin('GIF89a'))], /Save it as PNG/],
    ['claude-x', 'anthropic', () => [picture(png(10, 8001))], /10×8001/],
    ['claude-x', 'anthropic', () => [picture(png(1, 1, 8e6))], /7.5 MB/],
    ['claude-x', 'anthropic', () => Array(601).fill(picture(png())), /601 pictures/],
    ['gpt-x', 'openai', () => [pdf(3e7), pdf(3e7)], /50 MB of PDFs/],
    ['gemini-x', 'gemini', () => [picture(png(1, 1, 8e7))], /100 MB/],
  ])('%s, case %#', (model, protocol, attachments, message) => {
    expect(() => checkAttachments([{ engine: 'api', model, endpoint: { protocol } }], attachments(), 0)).toThrow(
      message,
    );
  });

  it('lets the browser take a picture', async () => {
    const user = await userWithFiles();
    expect(user.box.oracle([...ASK, '-e', 'browser', '--dry-run']).status).toBe(0);
  });
});

describe('the bundle', () => {
  it('says that a rendered text lacks them, whatever the engine', async () => {
    const { stdout, stderr } = (await userWithFiles()).box.oracle([...ASK, '-e', 'browser', '--render']);
    expect([stdout, stderr]).toEqual(['Why?\n', expect.stringContaining('shot.png is not in the text')]);
  });

  it('skips one met in a folder', async () => {
    const user = await userWithFiles();
    user.box.write('site/logo.png', png());
    expect(user.box.json([...ASK, 'site', '--dry-run']).skipped).toEqual(['site/logo.png']);
  });

  it('takes a picture over the limit for a text file', async () => {
    const user = await userWithFiles();
    user.box.write('shot.png', png(1, 1, 2e6));
    expect(user.box.oracle([...ASK, '--dry-run']).status).toBe(0);
  });
});

describe('a session', () => {
  const COPY = '.oracle/sessions/look-at-this/attachments/1.png';
  const FOLLOW_UP = ['-p', 'And?', '--followup', 'look-at-this'];
  async function asked() {
    const user = await userWithFiles();
    await user.box.call(ASK);
    rmSync(user.box.path('shot.png'));
    return user;
  }

  it.each([[['restart', 'look-at-this']], [FOLLOW_UP]])('sends the copy at %j', async (args) => {
    const user = await asked();
    await user.box.call(args);
    expect(user.posts()[1].text).toContain(PNG_URL);
  });

  it.each([
    [30, ['shot.png']],
    [31, ['shot.png (earlier version)', 'shot.png']],
  ])('follows up with the same name, %i pixels wide', async (width, names) => {
    const user = await asked();
    user.box.write('shot.png', png(width));
    await user.box.call([...FOLLOW_UP, '-f', 'shot.png']);
    expect(user.posts()[1].text.match(/(?<=Attachment: )[^"]+/g)).toEqual(names);
  });

  it('does not restart without its copy', async () => {
    const user = await asked();
    rmSync(user.box.path(COPY));
    expect(user.box.json(['restart', 'look-at-this']).error.code).toBe('no-bundle');
  });
});
