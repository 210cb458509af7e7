// What the four APIs share: the user's message in each one's form, and the ways an answer falls short.
import { posix } from 'node:path';
import { OracleError } from '../../platform/errors';
import { toSafeLine } from '../../platform/text';
import { PDF } from '../attachments/media';
import { reasonIn } from '../http/request';
import type { Attachment, Run } from '../types';

type Message = Pick<Run, 'text' | 'attachments'>;

interface Form {
  text(text: string): object;
  picture(attachment: Attachment): object;
  pdf(attachment: Attachment): object;
}

const base64 = ({ bytes }: Attachment): string => bytes.toString('base64');
const dataUrl = (attachment: Attachment): string => `data:${attachment.mediaType};base64,${base64(attachment)}`;

/** OpenAI goes by the name's ending too. */
function fileOf(pdf: Attachment): object {
  return { filename: `${posix.basename(pdf.name).replace(/\.pdf$/i, '')}.pdf`, file_data: dataUrl(pdf) };
}

/** Attachments go first, as the providers advise, each after its name so that the prompt can refer to it. */
function partsOf({ text, attachments }: Message, form: Form): object[] {
  const attached = attachments.flatMap((attachment, index) => {
    const isReplaced = attachments.findLastIndex(({ name }) => name === attachment.name) > index;
    return [
      form.text(`### Attachment: ${attachment.name}${isReplaced ? ' (earlier version)' : ''}`),
      attachment.mediaType === PDF ? form.pdf(attachment) : form.picture(attachment),
    ];
  });
  return [...attached, form.text(text)];
}

/** Text alone stays a string, which is all that some servers take. */
function contentOf(message: Message, form: Form): string | object[] {
  return message.attachments.length > 0 ? partsOf(message, form) : message.text;
}

export function responsesInput(message: Message): string | object[] {
  const content = contentOf(message, {
    text: (text) => ({ type: 'input_text', text }),
    picture: (picture) => ({ type: 'input_image', image_url: dataUrl(picture), detail: 'auto' }),
    pdf: (pdf) => ({ type: 'input_file', ...fileOf(pdf) }),
  });
  return typeof content === 'string' ? content : [{ role: 'user', content }];
}

export function chatContent(message: Message): string | object[] {
  return contentOf(message, {
    text: (text) => ({ type: 'text', text }),
    picture: (picture) => ({ type: 'image_url', image_url: { url: dataUrl(picture) } }),
    pdf: (pdf) => ({ type: 'file', file: fileOf(pdf) }),
  });
}

export function anthropicContent(message: Message): string | object[] {
  const sourceOf = (one: Attachment): object => ({ type: 'base64', media_type: one.mediaType, data: base64(one) });
  return contentOf(message, {
    text: (text) => ({ type: 'text', text }),
    picture: (picture) => ({ type: 'image', source: sourceOf(picture) }),
    pdf: (pdf) => ({ type: 'document', source: sourceOf(pdf) }),
  });
}

export function geminiParts(message: Message): object[] {
  const inline = (one: Attachment): object => ({ inlineData: { mimeType: one.mediaType, data: base64(one) } });
  return partsOf(message, { text: (text) => ({ text }), picture: inline, pdf: inline });
}

/** A server may split an emoji between two events, and half of one cannot be written as UTF-8. */
export function inWholeCharacters(append: Run['append']): Run['append'] {
  let half = '';
  return (piece) => {
    const text = half + piece;
    half = /[\ud800-\udbff]$/.exec(text)?.[0] ?? '';
    append(half ? text.slice(0, -1) : text);
  };
}

/** `detail` is the provider's own explanation. */
export function stoppedEarly(reason: string | null | undefined, detail?: string): OracleError {
  if (!reason)
    return new OracleError('incomplete', 'The stream ended before the answer did. The partial text is kept.');
  const hint = /length|max_(output_)?tokens/i.test(reason) ? ' A higher --max-output may help.' : '';
  const why = toSafeLine(detail ? `${reason}: ${detail}` : reason);
  return new OracleError('incomplete', `The model stopped early (${why}). The partial text is kept.${hint}`);
}

export function providerError(error: unknown): OracleError {
  const message = toSafeLine(reasonIn(error) ?? 'no reason given');
  return new OracleError('provider', `The provider reported an error: ${message.replace(/\.$/, '')}.`);
}

/** For an API with no field for the mode. Only the standard one can be had without asking. */
export function requireStandardMode({ settings: { reasoningMode: mode }, note }: Run, api: string): void {
  if (mode === 'standard') note(`There are no reasoning modes in ${api}, so the model runs as it always does.`);
  else if (mode)
    throw new OracleError(
      'provider',
      `--reasoning-mode ${mode} needs the Responses API, and this server offers ${api}, so the model was not asked. Leave the option out, or use another server.`,
    );
}
