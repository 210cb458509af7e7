import type { Plan } from '../../consult/plan';
import { formatBytes, plural } from '../../platform/text';
import { tableLines } from '../table';

/** What a consult would send, and where. `bySize` puts the largest files first. */
export function previewLines({ engine, targets, bundle }: Plan, bySize: boolean): string[] {
  const files = bySize ? bundle.files.toSorted((a, b) => b.estimatedTokens - a.estimatedTokens) : bundle.files;
  const facts = tableLines([
    ['Engine', engine],
    ...targets.map((target) => [
      'Model',
      target.engine === 'api' ? `${target.model} at ${target.endpoint.baseUrl}` : target.model,
    ]),
    [
      'Bundle',
      `${plural(files.length, 'file')}, ${formatBytes(bundle.bytes)}, an estimated ${plural(bundle.estimatedTokens, 'token')}`,
    ],
  ]);
  const rows = files.map(({ path, bytes, estimatedTokens }) => [`~${estimatedTokens}`, formatBytes(bytes), path]);
  return rows.length > 0 ? [...facts, '', ...tableLines([['Tokens', 'Size', 'File'], ...rows])] : facts;
}
