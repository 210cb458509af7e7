import type { Command } from 'commander';
import { type Listing, listModels } from '../../consult/providers/listing';
import { MODEL_TABLE_DATE } from '../../consult/providers/models';
import { type JsonOptions, jsonOption } from '../options';
import { report } from '../output';
import { tableLines } from '../table';

function notesOn({ alias, retirement, isRetired }: Listing): string {
  if (retirement) return `${isRetired ? 'retired' : 'retires'} ${retirement.date}; use ${retirement.successor}`;
  return alias ? `-m ${alias}` : '';
}

function rowOf(listing: Listing): unknown[] {
  const { model, maxInputTokens, maxOutputTokens, prices, key } = listing;
  const [usual, ...higher] = prices;
  const price = usual ? `${usual.input} / ${usual.output}${higher.length > 0 ? ' +' : ''}` : '-';
  return [model, maxInputTokens ?? '-', maxOutputTokens ?? '-', price, key.state, notesOn(listing)];
}

function models({ json }: JsonOptions): void {
  const listings = listModels(process.env);
  const keys = new Set(listings.map(({ key }) => `${key.variable} is ${key.state}`));
  report(json, { tableDate: MODEL_TABLE_DATE, models: listings }, [
    ...tableLines([['Model', 'Input', 'Output', '$ in / out', 'Key', 'Note'], ...listings.map(rowOf)]),
    '',
    `Limits are tokens. Prices are US dollars a million, as of ${MODEL_TABLE_DATE}; + costs more for a long input.`,
    `${[...keys].join(', ')}.`,
    'Any other ID is sent as typed, and vendor/model goes to OpenRouter.',
  ]);
}

export function addCommand(program: Command): void {
  program
    .command('models')
    .description('list models, with their limits and prices, and whether a key is set')
    .addOption(jsonOption())
    .action(models);
}
