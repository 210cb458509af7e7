import { OracleError, usageError } from '../../platform/errors';
import { formatBytes } from '../../platform/text';
import { modelFacts } from '../providers/models';
import type { Attachment, Destination, Protocol } from '../types';
import { PDF, sidesOf } from './media';

const MB = 1024 ** 2;

/** A missing limit is not known, and the server has the last word. */
interface Limits {
  pictureTypes: string[];
  pictures?: number;
  pictureBytes?: number;
  longestSide?: number;
  /** All PDFs together. */
  pdfBytes?: number;
  /** The text, and the attachments in base64. */
  requestBytes?: number;
}

const USUAL_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'image/gif'];

// Where a provider's pages disagree, this has the higher figure: a refusal of ours cannot be overruled.
const API_LIMITS: Record<Protocol, Limits> = {
  openai: { pictureTypes: USUAL_TYPES, pictures: 1500, pdfBytes: 50 * MB },
  anthropic: {
    pictureTypes: USUAL_TYPES,
    pictures: 600,
    // 10 MB in base64.
    pictureBytes: 7.5 * MB,
    longestSide: 8000,
    requestBytes: 128 * MB,
  },
  gemini: {
    pictureTypes: ['image/png', 'image/jpeg', 'image/webp', 'image/heic'],
    pictures: 3600,
    pdfBytes: 50 * MB,
    requestBytes: 100 * MB,
  },
  compatible: { pictureTypes: USUAL_TYPES },
};

const XAI_LIMITS: Limits = { pictureTypes: ['image/png', 'image/jpeg'], pictureBytes: 20 * MB };

function tooLarge(cause: string, remedy: string): OracleError {
  return new OracleError('too-large', `${cause}, so nothing was sent. ${remedy}`);
}

function checkPicture(picture: Attachment, model: string, limits: Limits): void {
  const { name, mediaType, bytes } = picture;
  const { pictureTypes, pictureBytes = Infinity, longestSide = Infinity } = limits;
  if (!pictureTypes.includes(mediaType))
    throw usageError(`${model} cannot take ${name} (${mediaType}), so nothing was sent. Save it as PNG or JPEG.`);
  if (bytes.length > pictureBytes) {
    const cause = `${name} has ${bytes.length} bytes, and ${model} takes ${formatBytes(pictureBytes)} a picture`;
    throw tooLarge(cause, 'Scale it down, or save it as JPEG.');
  }
  const sides = sidesOf(picture) ?? [];
  if (sides.some((side) => side > longestSide))
    throw tooLarge(`${name} is ${sides.join('×')} pixels, and ${model} takes ${longestSide} a side`, 'Scale it down.');
}

function checkTotals(pictures: Attachment[], pdfs: Attachment[], textBytes: number, model: string, most: Limits): void {
  const sizeOf = (some: Attachment[]): number => some.reduce((sum, { bytes }) => sum + bytes.length, 0);
  if (most.pictures && pictures.length > most.pictures)
    throw tooLarge(`There are ${pictures.length} pictures, and ${model} takes ${most.pictures}`, 'Send fewer.');
  const sizes = [
    ['PDFs', sizeOf(pdfs), most.pdfBytes],
    ['text and attachments, once encoded', textBytes + (sizeOf([...pictures, ...pdfs]) * 4) / 3, most.requestBytes],
  ] as const;
  for (const [what, size, limit = Infinity] of sizes) {
    if (size <= limit) continue;
    const cause = `${model} takes ${formatBytes(limit)} of ${what}, and this is ${formatBytes(size)}`;
    throw tooLarge(cause, 'Send fewer or smaller files.');
  }
}

/** Throws unless every destination can take every attachment. */
export function checkAttachments(destinations: Destination[], attachments: Attachment[], textBytes: number): void {
  const [first] = attachments;
  if (!first) return;
  const pdfs = attachments.filter(({ mediaType }) => mediaType === PDF);
  const pictures = attachments.filter(({ mediaType }) => mediaType !== PDF);
  for (const destination of destinations) {
    // A site's limits depend on the account, so its page has the last word.
    if (destination.engine !== 'api') continue;
    const { model, endpoint } = destination;
    const facts = modelFacts(model);
    const refused = (facts?.pictures === false && pictures[0]) || (facts?.pdfs === false && pdfs[0]);
    if (refused) {
      const kind = refused.mediaType === PDF ? 'PDFs' : 'pictures';
      throw usageError(
        `${model} takes no ${kind}, so nothing was sent. Ask another model, or without ${refused.name}.`,
      );
    }
    const limits = model.startsWith('grok-') ? XAI_LIMITS : API_LIMITS[endpoint.protocol];
    for (const picture of pictures) checkPicture(picture, model, limits);
    checkTotals(pictures, pdfs, textBytes, model, limits);
  }
}

/** For a bundle that the user takes elsewhere as text. */
export function notInTextWarnings(attachments: Attachment[]): string[] {
  return attachments.map(({ name }) => `${name} is not in the text. Attach it yourself where you paste this.`);
}
