// Takes out of a change what costs much and tells a reviewer little.
import { isGenerated } from './generated';

/** A few updated packages fit, which a reviewer does want to see. */
const LONGEST_GENERATED_PATCH = 8000;
const PICTURE_MARK = '[picture left out]';

const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/g;
/** A picture is one string or a list of lines, between which a diff puts its marks. */
const PICTURE = new RegExp(`("image/[\\w.+-]+": *)((?:\\[(?:[-+,\\s]*${STRING.source})+)|${STRING.source})`, 'g');
const INLINE_PICTURE = /(data:image\/[\w.+-]{1,40};base64,)[\w+/=]+/g;

export const isNotebook = (path: string): boolean => path.endsWith('.ipynb');

/** For a notebook or its diff. Every line stays, so that line numbers hold. */
export function withoutPictures(text: string): string {
  const emptied = (value: string): string => value.replace(STRING, '""').replace('""', `"${PICTURE_MARK}"`);
  return text
    .replace(PICTURE, (_, key: string, value: string) => key + emptied(value))
    .replace(INLINE_PICTURE, `$1${PICTURE_MARK}`);
}

function trimFilePatch(patch: string, file: string): string {
  if (isNotebook(file)) return withoutPictures(patch);
  if (!isGenerated(file) || patch.length <= LONGEST_GENERATED_PATCH) return patch;
  return patch.replace(/\n@@ .*/s, '\n[the long diff of this generated file is left out]\n');
}

/** Trims the parts that are about `files`, which are from the repository's root. `trimmed` are those that lost something. */
export function trimPatch(patch: string, files: string[]): { text: string; trimmed: Set<string> } {
  const trimmed = new Set<string>();
  const parts = patch.split(/(?<=\n)(?=diff --git )/).map((part) => {
    const header = part.slice(0, part.indexOf('\n'));
    // git quotes an odd name much as JSON does.
    const file = files.find((name) => header.endsWith(` b/${name}`) || header.endsWith(JSON.stringify(`b/${name}`)));
    if (file === undefined) return part;
    const shorter = trimFilePatch(part, file);
    if (shorter !== part) trimmed.add(file);
    return shorter;
  });
  return { text: parts.join(''), trimmed };
}
