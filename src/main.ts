#!/usr/bin/env node
import { join } from 'node:path';
import { answer } from './cli/draw';
import { parseDrawArguments } from './cli/draw-arguments';
import { fail, print, wantsColour, warn } from './cli/output';
import { userPlaces } from './cli/places';
import { route } from './cli/route';

function runProgram(args: string[]): void {
  // A computed path keeps the program out of this bundle.
  const program: typeof import('./cli/main') = require(join(__dirname, 'cli.cjs'));
  void program.runProgram(args);
}

const { to, args } = route(process.argv.slice(2));
try {
  const request = to === 'draw' ? parseDrawArguments(args) : undefined;
  if (!request || request.about) {
    runProgram(request?.about ? [request.about] : args);
  } else {
    const { text, problems } = answer(request, userPlaces(), wantsColour());
    problems.forEach(warn);
    print(text);
  }
} catch (error) {
  fail(error, args);
}
