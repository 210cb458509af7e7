#!/usr/bin/env node
import { join } from 'node:path';
import { type DrawArguments, parseDrawArguments } from './cli/draw-arguments';
import { answer } from './cli/draw-output';
import { hintFor, meantConsult } from './cli/hints';
import { chooseMessages } from './cli/language';
import { fail, print, wantsColour, warn } from './cli/output';
import { commandWords, userPlaces } from './cli/places';
import { type CommandWords, route } from './cli/route';
import { prepareDecisions } from './fortune/decision';
import { drawText } from './fortune/messages';
import { awaitedFolders } from './platform/dotfiles';
import { usageError } from './platform/errors';
import { userFolders } from './platform/folders';
import { homeFolder } from './platform/home';
import { copiedVersion, isOlder, VERSION } from './platform/version';
import { canWriteUnder } from './platform/write';

// A computed path keeps the program out of this bundle.
const program = (): typeof import('./cli/main') => require(join(__dirname, 'cli.cjs'));

function drawAndHint(request: DrawArguments, commands: CommandWords, isInstalled: boolean): void {
  const typed = process.argv.slice(2);
  const isOutright = typed[0] === 'draw' || typed.includes('--');
  const consult = isOutright ? undefined : meantConsult(request.words, commands);
  if (consult === 'surely') throw usageError(drawText.consultNeedsPrompt());
  const { text, problems, lang } = answer(request, userPlaces(), wantsColour());
  problems.forEach(warn);
  print(text);
  const hint = !isOutright && typed[0] === request.words[0] ? hintFor(request.words, commands) : undefined;
  if (consult) warn(drawText.perhapsConsult());
  else if (hint) warn(hint);
  if (isInstalled) prepareDecisions(userPlaces(), process.env, lang);
}

async function main(): Promise<void> {
  const commands = process.argv.length > 2 ? commandWords() : {};
  const { to, args } = route(process.argv.slice(2), commands);
  chooseMessages({ to, args });
  try {
    const { data } = userFolders();
    const installed = copiedVersion(data);
    const isOutdated = installed !== undefined && isOlder(installed, VERSION);
    const isAwaited = args[0] !== 'uninstall' && awaitedFolders(homeFolder('posix'), process.env).length > 0;
    if ((isOutdated || isAwaited) && canWriteUnder(data) && !args.includes('--dry-run')) program().refreshScripts();
    const request = to === 'draw' ? parseDrawArguments(args) : undefined;
    if (request && !request.about) drawAndHint(request, commands, installed !== undefined);
    else await program().runProgram(request?.about ? [request.about] : args);
  } catch (error) {
    fail(error, args);
  }
}

/** Awaited by the tests, which run this bundle in their own process. */
export const finished: Promise<void> = main();
