import { quote, sandbox } from './sandbox';
import { CLI } from './tools';

export const ASK = 'oracle -p Review --render';
export const UNREAD = 'Standard input is not read. To send it, add -f -.\n';
export const SENT = 'Review\n\n### Input: standard input\n```text\nhello\n```\n';

export function shellBox(nodeOptions = []) {
  const box = sandbox();
  const run = `${[process.execPath, ...nodeOptions, CLI].map(quote).join(' ')} "$@"`;
  box.write('bin/oracle', `#!/bin/sh\nexec ${run}\n`, 0o755);
  box.write('bin/wrapped', `#!/bin/sh\n${run}\nexit $?\n`, 0o755);
  box.write('hello', 'hello\n');
  box.write('list', 'a\nb\n');
  box.env.PATH = `${box.path('bin')}:${box.env.PATH}`;
  return box;
}
export const inScript = (shell, line, box = shellBox()) => box.run(shell, [box.write('script', `${line}\n`)]);
