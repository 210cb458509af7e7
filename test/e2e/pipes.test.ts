import { spawn } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { ASK, inScript, SENT, shellBox, UNREAD } from '../support/pipes';
import { quote, sandbox } from '../support/sandbox';
import { CLI, describeWith } from '../support/tools';

for (const shell of ['bash', 'zsh', 'fish', 'dash']) {
  describeWith([shell, 'script'], `pipes in ${shell}`, () => {
    test.each([
      [
        'a pipe that is empty until oracle has started',
        `sh -c 'until [ -s said ]; do sleep 0.1; done; cat hello' | ${ASK} --verbose 2> said`,
      ],
      ['a builtin', `echo hello | ${ASK}`],
      ['a file', `${ASK} < hello`],
      ['a pipe into a wrapper', 'cat hello | wrapped -p Review --render'],
    ])('%s is sent', (_, line) => expect(inScript(shell, line).stdout).toBe(SENT));

    test('a pipe is sent from -c', () => expect(shellBox().run(shell, ['-c', `cat hello | ${ASK}`]).stdout).toBe(SENT));

    test('a pipe is sent at the prompt', () => {
      const box = shellBox();
      box.write('.zshrc', '');
      box.onTerminal([shell, '-i'], { input: `cat hello | ${ASK} > out; exit\n`, env: { TERM: 'dumb' } });
      expect(box.read('out')).toBe(SENT);
    });

    const loop = (body) => (shell === 'fish' ? `while read x; ${body}; end` : `while read x; do ${body}; done`);
    test.each([`cat list | ${loop(ASK)}`, `${loop(ASK)} < list`, `cat list | ${loop(`sh -c 'exec ${ASK}'`)}`])(
      'a loop keeps its input: %s',
      (line) => expect(inScript(shell, line)).toMatchObject({ stdout: 'Review\nReview\n', stderr: UNREAD.repeat(2) }),
    );

    test('an empty pipe gets a warning, and the prompt goes alone', () => {
      const stderr = expect.stringContaining('The piped input is empty.');
      expect(inScript(shell, `true | ${ASK}`)).toEqual({ status: 0, stdout: 'Review\n', stderr });
    });
  });
}

describeWith(['bash', 'dash', 'npx'], 'pipes in scripts', () => {
  test.each(['cat hello | ask', 'ask < hello'])('what a shell function keeps is named: %s', (line) => {
    const result = inScript('bash', `ask() { ${ASK}; true; }; ${line}`);
    expect(result).toEqual({ status: 0, stdout: 'Review\n', stderr: UNREAD });
  });

  test('a pipe is sent through npx', () => {
    const box = shellBox();
    box.write('package.json', '{}');
    box.write('node_modules/.bin/oracle', box.read('bin/oracle'), 0o755);
    expect(inScript('bash', `cat hello | npx --offline ${ASK}`, box).stdout).toBe(SENT);
  });

  test('a script keeps the file that it reads later', () => {
    const box = shellBox();
    box.write('inner', `${ASK}\ncat\n`);
    expect(inScript('bash', 'dash inner < list', box).stdout).toBe('Review\na\nb\n');
  });

  test.each([
    `${ASK} > out; cat out -`,
    `for x in 1; do ${ASK}; cat; done < list`,
    `{ ${ASK}; cat; } 2>/dev/null < list`,
    `exec < list; ${ASK} 2>/dev/null; cat`,
  ])('dash keeps a file that is not redirected into this very command: %s', (line) => {
    const box = shellBox();
    box.write('inner', `${line}\n`);
    expect(inScript('bash', 'dash inner < list', box).stdout).toBe('Review\na\nb\n');
    expect(inScript('bash', `dash -c ${quote(line)} < list`, box).stdout).toBe('Review\na\nb\n');
  });

  test.each(['cat', 'mapfile rows; printf %s "$rows" "b\n"'])(
    'a script that passes on its arguments keeps the pipe for: %s',
    (later) => {
      const box = shellBox();
      box.write('inner', `oracle "$@"\n${later}\n`);
      expect(inScript('bash', 'cat list | bash inner -p Review --render', box).stdout).toBe('Review\na\nb\n');
    },
  );

  test('a pipe that the caller holds open is not waited for', () => {
    const { stdout } = inScript('bash', `mkfifo pipe; exec 3<>pipe; sh -c 'exec ${ASK}' < pipe 3>&-; true`);
    expect(stdout).toBe('Review\n');
  });
});

test('a socket that never closes is not waited for, and -f - is offered', async () => {
  const child = spawn(process.execPath, [CLI, '-p', 'Review', '--dry-run'], { env: sandbox().env });
  onTestFinished(() => void child.kill());
  expect((await child.stderr.toArray()).join('')).toContain('add -f -');
});

for (const shell of ['bash', 'zsh']) {
  describeWith([shell], `-f <(…) in ${shell}`, () => {
    test('is read', () => {
      expect(inScript(shell, `${ASK} -f <(echo hello)`).stdout).toContain('```text\nhello\n```');
    });
  });
}

describeWith(['sh'], '--copy', () => {
  test("pipes the bundle to the system's clipboard program", () => {
    const box = sandbox();
    for (const name of ['pbcopy', 'xclip']) box.write(`bin/${name}`, '#!/bin/sh\ncat >clipboard\n', 0o755);
    const env = { PATH: `${box.path('bin')}:${box.pathWith(['cat'])}` };
    const result = box.run(process.execPath, [CLI, '-p', '为什么?', '--copy'], { env });
    expect(result).toMatchObject({ status: 0, stderr: expect.stringContaining(UNREAD) });
    expect(box.read('clipboard')).toBe('为什么?\n');
  });
});

describeWith(['bash'], 'pipes where the platform is called win32', () => {
  const onWindows = (line) => {
    const box = shellBox(['--require', './windows.cjs']);
    box.write(
      'windows.cjs',
      "Object.defineProperty(process, 'platform', { value: 'win32' });\ndelete process.env.SHLVL;\n",
    );
    return inScript('bash', line, box);
  };

  test.each([`cat hello | ${ASK}`, `${ASK} < hello`])('is sent: %s', (line) => {
    expect(onWindows(line)).toEqual({ status: 0, stdout: SENT, stderr: '' });
  });

  test("Git Bash's loop keeps its input", () => {
    const result = onWindows(`cat list | while read x; do MSYSTEM=MINGW64 ${ASK}; done`);
    expect(result).toMatchObject({ stdout: 'Review\nReview\n', stderr: UNREAD.repeat(2) });
  });

  test.each([
    [':', { status: 0, stdout: 'Review\n', stderr: UNREAD }],
    ['echo half', { status: 1, stdout: '', stderr: expect.stringContaining('nothing was sent') }],
  ])('a pipe that is held open after "%s" is given up', (feed, result) => {
    expect(onWindows(`mkfifo pipe; exec 3<>pipe; ${feed} >&3; ${ASK} < pipe`)).toEqual(result);
  });
});
