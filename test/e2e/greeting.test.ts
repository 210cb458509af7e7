import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  truncateSync,
  utimesSync,
} from 'node:fs';
import { expect, it } from 'vitest';
import { unattendedVariables } from '../../src/platform/unattended';
import { LADDER_CASES } from '../support/ladder-cases';
import { ODD_SETTINGS } from '../support/odd-settings';
import { bank, lines, POSIX_TOOLS, sandbox } from '../support/sandbox';
import { DIALECTS, dealtUser, shellUser, snapshot } from '../support/shells';
import { drawnIn, expectOneLine } from '../support/terminal';
import { CLI, describeWith, ROOT, which } from '../support/tools';

const TROUBLE = /error|warning|denied|no such|not found|no space|read-only|unbound|oracle\.(bash|zsh|fish|ps1|nu)/i;
const nextCard = (box) => `${box.cache}/hand-en/card-${box.read(`${box.cache}/hand-en/taken`).length}`;
const HOSTILE_RC = {
  bash: `set -aeuCf; shopt -s extglob failglob nocasematch; IFS=e/.:; lang=mine card=mine
    read() { echo error; }; printf() { echo error; }
    alias read=false printf=false local=false builtin=false return=false sh=false .=false\n`,
  zsh: `setopt allexport errexit nounset noclobber ksharrays shwordsplit shglob globsubst rcquotes extendedglob
    setopt warncreateglobal rcexpandparam ignorebraces; IFS=e/.:; lang=mine card=mine
    printf() { echo error; }; alias printf=false local=false builtin=false return=false; alias -g card=error .=error\n`,
  fish: 'set -g lang mine; set -g card mine; set -g IFS e; alias printf false; alias string false; alias math false\n',
  powershell: `Set-StrictMode -Version Latest; $ErrorActionPreference = 'Stop'; $OFS = 'e'; $lang = $card = 'mine'
    function Write-Host { 'error' }; Set-Alias sh Write-Error\n`,
  nushell: "let lang = 'mine'; let card = 'mine'; $env.config.table.mode = 'none'; alias sh = error make\n",
};
const NAMES = {
  bash: 'compgen -v -A function -a',
  zsh: `print -l \${(k)parameters} \${(k)functions} \${(k)aliases} $precmd_functions`,
  fish: 'begin; set -gn; set -Un; functions -an; end',
  powershell: '@(Get-Variable; dir function:; dir env:).Name',
  nushell:
    'scope commands | append (scope variables) | get name | append ($env | columns) | str trim -c "$" | to text o',
};
const STATES = {
  bash: (file) => `( set +o; shopt; alias; echo $lang $card "$IFS" ) >${file}`,
  zsh: (file) => `( setopt; alias; echo $lang $card "$IFS" ) >${file}`,
  fish: (file) => `begin; functions printf; echo $lang $card "$IFS"; end >${file}`,
  powershell: (file) => `$ErrorActionPreference, $Error.Count, $lang, $card >${file}`,
  nushell: (file) => `[$lang $card $env.config.table.mode] | to text o> ${file}`,
};

for (const [shell, { program, extension, status, source, prompt }] of Object.entries(DIALECTS)) {
  const dealt = (options) => dealtUser(shell, options);

  describeWith([program, 'script'], `the ${shell} greeting`, () => {
    it('deals at first, then shares the deck with the CLI through its end', () => {
      const { box, open } = shellUser(shell);
      const shown = [...drawnIn(open()), ...lines(box.oracle(['-n', '470', '--plain']).stdout)];
      shown.push(...drawnIn(open('oracle_greet; '.repeat(30))));
      expect(shown.slice(0, 500).sort()).toEqual(bank('en').sort());
      expect(bank('en')).toEqual(expect.arrayContaining([shown[500], shown[501]]));
    });

    it('walks the ladder', () => {
      const { open } = dealt();
      for (const { env, lang } of LADDER_CASES.filter(({ args }) => args.length === 0))
        expectOneLine(open('', { env: { LANG: '', ...env } }), env.LANG === 'zh_TW' ? 'zh-hant' : lang);
      expectOneLine(open('', { env: { ORACLE_LANG: ' ZH ' } }), 'zh');
    });

    it('reads settings however they were saved, and never runs them or a card', () => {
      const { box, open } = dealt();
      for (const [name, content, lang] of ODD_SETTINGS) {
        box.write(`${box.config}/config`, content);
        // The first draw asks the CLI, and the second reads what it decided.
        const drawn = drawnIn(open('oracle_greet'));
        expect(
          drawn.filter((line) => bank(lang).includes(line)),
          name,
        ).toHaveLength(2);
      }
      const line = '$(touch x) `touch x` (touch x) * %s \\n ~ $HOME !! "\'';
      box.write(nextCard(box), `${line}\nend\n`);
      expect(drawnIn(open())).toEqual([line]);
      expect(box.exists('x')).toBe(false);
    });

    it.each([
      ['XDG_CONFIG_HOME', 'XDG_CACHE_HOME', '/answer-oracle'],
      ['ORACLE_CONFIG_DIR', 'ORACLE_CACHE_DIR', ''],
    ])('follows %s and %s to folders of any name', (configVariable, cacheVariable, below) => {
      const { box, open } = shellUser(shell, { install: false });
      const config = box.path("it's [a] $HOME*");
      const cache = box.path('缓存 {a,b}?');
      // Some shells look there for their own files too.
      mkdirSync(box.path('.config'), { recursive: true });
      symlinkSync(box.path('.config'), config);
      box.write(`${cache}/fish/generated_completions/none`, '');
      const env = { [configVariable]: config, [cacheVariable]: cache };
      for (const args of [['install', shell], ['config', 'lang', 'zh'], []]) box.oracle(args, { env });
      const deck = `${cache}${below}/hand-zh`;
      box.write(`${deck}/card-${box.read(`${deck}/taken`).length}`, '就是这张。\nend\n');
      // The CLI would refuse this card, so only the snippet can have shown it.
      expect(drawnIn(open('', { env }))).toEqual(['就是这张。']);
    });

    it('notices own lines that come, change, are swapped for older ones and go', () => {
      const { box, open } = dealt();
      const own = `${box.config}/answers-en.txt`;
      const dealtAfter = (change) =>
        [change(), open(), lines(`${box.read(`${box.cache}/hand-en/source`)}\n`).slice(500)][2];
      expect(dealtAfter(() => box.write(own, 'one\n'))).toEqual(['one']);
      expect(dealtAfter(() => box.write(own, 'two\n'))).toEqual(['two']);
      utimesSync(box.write('backup', 'old\n'), 1e9, 1e9);
      expect(dealtAfter(() => renameSync(box.path('backup'), own))).toEqual(['old']);
      expect(dealtAfter(() => rmSync(own))).toEqual([]);
      expect(dealtAfter(() => box.write(own, 'back\n'))).toEqual(['back']);
      expect(dealtAfter(() => rmSync(box.config, { recursive: true }))).toEqual([]);
      const bundled = `${box.data}/runtime/skills/oracle/answers-en.txt`;
      expect(dealtAfter(() => box.write(bundled, `${box.read(bundled)}new\n`))).toEqual(['new']);
    });

    it('gives scripts, file transfers and editors not one byte', () => {
      const { box, open, rc } = dealt();
      const tally = box.read(`${box.cache}/hand-en/taken`);
      expect(box.run(program, ['-c', `${source(box.path(rc))}; /bin/cat`], { input: 'data' })).toEqual({
        status: 0,
        stdout: 'data',
        stderr: '',
      });
      expect(open('', { args: ['-i', '-c', 'echo probe'] })).toMatch(/^[^🔮]*probe\n[^🔮]*$/u);
      const script = box.write(`script.${extension}`, 'echo ran');
      expect(open('', { args: [...(prompt ? [] : ['-i']), script] })).toMatch(/^[^🔮]*ran\n[^🔮]*$/u);
      expect(box.run(program, ['-i'], { input: 'exit\n' }).stdout).not.toContain('🔮');
      expect(box.read(`${box.cache}/hand-en/taken`)).toBe(tally);
    });

    it('greets once when sourced twice, and again in a new shell', () => {
      const { open, rc } = dealt();
      expectOneLine(open(source(rc)));
      expect(drawnIn(open(`${which(program)}\nexit`)).length).toBe(2);
    });

    it('follows greeting = daily and off, and ORACLE_QUIET', () => {
      const { box, open } = shellUser(shell);
      const count = (commands, env) => drawnIn(open(commands, { env })).length;
      expect(count('', { ORACLE_QUIET: '1' })).toBe(0);
      box.oracle(['config', 'greeting', 'daily']);
      expect([count(), count()]).toEqual([1, 0]);
      // These two zones are 26 hours apart, so they never share a date.
      count('', { TZ: 'Etc/GMT+12' });
      for (const name of readdirSync(box.cache)
        .filter((file) => file.startsWith('greeted'))
        .sort()
        .slice(1))
        rmSync(`${box.cache}/${name}`);
      expect([count('', { TZ: 'Etc/GMT-14' }), count('', { TZ: 'Etc/GMT-14' })]).toEqual([1, 0]);
      box.oracle(['config', 'greeting', 'off']);
      expect([count(), count('oracle_greet')]).toEqual([0, 1]);
    });

    it.each(unattendedVariables(ROOT))('gives nothing and writes nothing under %s', (name) => {
      const { box, open } = dealt();
      const before = snapshot(box.cache);
      const output = open('', { env: { [name]: '1' } });
      expect(drawnIn(output)).toEqual([]);
      expect(output).not.toMatch(TROUBLE);
      expect(snapshot(box.cache)).toEqual(before);
    });

    it("keeps the day's greeting for a person, and draws for an agent that asks", () => {
      const { box, open } = dealt();
      const count = (env, commands = '') => drawnIn(open(commands, { env })).length;
      expect([count({ CI: 'true', ORACLE_QUIET: '0' }), count({ CI: 'true' }, 'oracle_greet')]).toEqual([1, 1]);
      box.oracle(['config', 'greeting', 'daily']);
      const person = {
        CI: 'false',
        AI_AGENT: '',
        CLAUDECODE: '0',
        TF_BUILD: 'False',
        CURSOR_TRACE_ID: 'a',
        REPL_ID: 'a',
      };
      expect([count({ CI: '0', GEMINI_CLI: 'a b', ORACLE_QUIET: '' }), count(person), count({})]).toEqual([0, 1, 0]);
    });

    it('greets when the list of agents is damaged or missing, and never runs it', () => {
      const { box, open } = dealt();
      const list = `${box.data}/runtime/shell/unattended.txt`;
      for (const row of ['PATH[$(>x)] (touch x) $(touch x) *\n', '', undefined]) {
        if (row === undefined) rmSync(list);
        else box.write(list, row);
        const output = open('', { env: { CI: '1' } });
        expectOneLine(output);
        expect(output).not.toMatch(TROUBLE);
      }
      expect(box.exists('x')).toBe(false);
    });

    it('does not keep a mark for every day that it greeted', () => {
      const { box, open } = dealt();
      box.oracle(['config', 'greeting', 'daily']);
      box.write(`${box.cache}/greeted-2020-01-01`, '1\n');
      rmSync(nextCard(box));
      expectOneLine(open());
      expect(readdirSync(box.cache).filter((name) => name.startsWith('greeted'))).toHaveLength(1);
    });

    it("works under the user's options, aliases and IFS, and keeps them", () => {
      const record = (name) => `${STATES[shell](name)}\n`;
      const { box, open, append } = dealt({ rc: HOSTILE_RC[shell] + record('before') });
      append(record('after'));
      const output = open(`/bin/sh -c 'env >environment'`);
      expectOneLine(output);
      expect(output.replace(/^> .*/gm, '')).not.toMatch(TROUBLE);
      expect(box.read('after')).toBe(box.read('before'));
      expect(box.read('environment')).not.toMatch(/oracle_/);
      rmSync(box.cache, { recursive: true });
      box.ok('rm', ['before', 'after']);
      expectOneLine(open());
    });

    it('leaves only its own names behind', () => {
      const { box, open } = dealt({ rc: '', install: false });
      const names = () =>
        [open(`${NAMES[shell]}${shell === 'nushell' ? '' : ' '}> names`), lines(box.read('names'))][1];
      const before = names();
      box.oracle(['install', shell]);
      expect(
        names().filter(
          (name) =>
            !before.includes(name) && !/^(__oracle_|oracle_greet$|pre(cmd|exec)_functions$|PIPESTATUS$)/.test(name),
        ),
      ).toEqual([]);
    });

    it('works from a checkout and through init', () => {
      const init = `node '${CLI}' init ${shell}`;
      const loaded = {
        fish: `${init} | source`,
        powershell: `${init} | Invoke-Expression`,
        nushell: sandbox().oracle(['init', shell]).stdout,
      };
      for (const rc of [source(`${ROOT}/shell/oracle.${extension}`), loaded[shell] ?? `eval "$(${init})"`]) {
        expectOneLine(shellUser(shell, { rc, install: false }).open());
      }
    });

    it('outlives the package, finds Node off PATH, and does without it', () => {
      const { box, open } = shellUser(shell, { install: false });
      for (const part of ['dist', 'shell', 'hooks', 'skills', 'package.json']) {
        cpSync(`${ROOT}/${part}`, box.path('npx', part), { recursive: true });
      }
      symlinkSync(`${ROOT}/node_modules`, box.path('npx/node_modules'));
      box.ok('node', ['npx/dist/oracle.cjs', 'install', shell]);
      rmSync(box.path('npx'), { recursive: true });
      const env = { PATH: box.pathWith([...POSIX_TOOLS, 'awk']) };
      expectOneLine(open('', { env }));
      rmSync(box.cache, { recursive: true });
      box.write(`${box.data}/runtime/skills/oracle/node-path`, '/gone/node\n');
      expectOneLine(open('', { env }));
      expect(box.exists(box.cache)).toBe(false);
    });

    it('is silent, with a clean status, once the data folder is gone', () => {
      const { box, open } = dealt();
      rmSync(box.data, { recursive: true });
      const output = open(`echo ${shell === 'nushell' ? '$' : ''}"status=${status}"`);
      expect(output).toContain('status=0');
      expect(output.replace(/.*status=.*/g, '')).not.toMatch(TROUBLE);
      expect(output).not.toContain('🔮');
    });

    it('shows no torn line from a truncated deck', () => {
      const { box, open } = dealt();
      truncateSync(nextCard(box), 9);
      expectOneLine(open());
      for (const key of readdirSync(`${box.cache}/decisions-2`)) truncateSync(`${box.cache}/decisions-2/${key}`, 150);
      expectOneLine(open());
    });

    it('greets many terminals at once, across a new deal', async () => {
      const { box, start } = dealt();
      box.oracle(['-n', '245']);
      for (const { stdout } of await Promise.all(Array.from({ length: prompt ? 10 : 20 }, start))) {
        expectOneLine(stdout);
        expect(stdout.replace(/> .*/, '')).not.toMatch(TROUBLE);
      }
    });

    it('greets one of twelve terminals that open together, with greeting = daily', async () => {
      const { box, start } = dealt();
      box.oracle(['config', 'greeting', 'daily']);
      const shown = await Promise.all(Array.from({ length: 12 }, start));
      expect(shown.flatMap(({ stdout }) => drawnIn(stdout))).toHaveLength(1);
    });

    it('follows style and colour, whether it asks the CLI or not', () => {
      const { box, inColour } = dealt();
      for (const [settings, env, expected] of [
        ['', {}, /🔮 You give the crystal ball a shake…\n\n\[1;35m> Shine\. ✨\[0m\n/g],
        ['style = line\ncolour = cyan', {}, /🔮 \[1;36mShine\. ✨\[0m\n/g],
        ['style = line', { NO_COLOR: '1' }, /🔮 Shine\. ✨\n/g],
        ['style = plain\ncolor = none', {}, /(?<!🔮 |> |m)Shine\.\n/g],
      ]) {
        box.write(`${box.config}/config`, settings);
        box.write(`${box.data}/runtime/skills/oracle/answers-en.txt`, 'Shine. ✨\n');
        const first = inColour('', { env });
        box.write(nextCard(box), 'Shine. ✨\nend\n');
        expect(`${first}${inColour('', { env })}`.replaceAll('\x1b', '').match(expected), settings).toHaveLength(2);
      }
    });
  });

  describeWith([program, 'script', 'strace'], `the ${shell} greeting under strace`, () => {
    it('starts no process with a dealt deck', () => {
      const { box, open } = shellUser(shell, {
        rc: shell === 'fish' ? 'function fish_prompt; end\n' : '',
        install: false,
      });
      const trace = ['strace', '-f', '-o', 'trace', '-e', 'trace=fork,vfork,clone,clone3'];
      const forks = () => [
        open('', { before: trace }),
        lines(box.read('trace')).filter((call) => /(fork|clone3?)\((?!.*CLONE_THREAD)/.test(call)),
      ];
      open();
      const [, without] = forks();
      for (const args of [['install', shell], ['answers', 'add', 'Mine'], ['config', 'lang', 'zh'], []])
        box.oracle(args);
      if (['bash', 'zsh'].includes(shell)) box.oracle(['config', 'greeting', 'daily']);
      const [output, withGreeting] = forks();
      expectOneLine(output, 'zh');
      expect(withGreeting.length).toBe(without.length);
    });
  });

  describeWith([program, 'script', 'unshare', 'mounts'], `the ${shell} greeting on a troubled disk`, () => {
    const remount =
      'cp -a "$HOME" ../copy && mount -t tmpfs -o size=8m none "$HOME" && cp -a ../copy/. "$HOME" && cd "$HOME"';
    it.each([
      ['read-only', 'mount -o remount,ro "$HOME"'],
      ['full', ': >.cache/answer-oracle/hand-en/taken; cat /dev/zero >filler 2>/dev/null'],
    ])('draws without complaint in a %s home', (_, trouble) => {
      const { box, open, append } = dealt();
      // The shells' own history would complain.
      if (shell === 'nushell') symlinkSync('/dev/null', box.path('.config/nushell/history.txt'));
      append({ bash: 'unset HISTFILE', fish: 'set -g fish_history ""' }[shell] ?? '');
      open();
      const before = ['unshare', '-rm', 'sh', '-c', `${remount} && { ${trouble}; exec "$0"; }`];
      const output = open('oracle_greet; '.repeat(4), {
        before,
        env: { XDG_DATA_HOME: box.path('.local/share') },
      });
      expect(bank('en')).toEqual(expect.arrayContaining(drawnIn(output)));
      expect(drawnIn(output), output).toHaveLength(5);
      expect(new Set(drawnIn(output)).size).toBeGreaterThan(2);
      expect(output.slice(output.indexOf('🔮') - 80).replace(/^> .*/gm, '')).not.toMatch(TROUBLE);
    });
  });
}

describeWith(['bash', 'zsh', 'fish', 'script'], "the user's own set-up", () => {
  it("stays above powerlevel10k's instant prompt, which captures output", () => {
    const preamble = '[[ -r ~/none ]] &&\n  source ~/.cache/p10k-instant-prompt-me.zsh\nexec >captured\n';
    const { box, open } = shellUser('zsh', { rc: preamble });
    expectOneLine(open());
    expect(box.read('.zshrc').endsWith(`# <<< oracle <<<\n${preamble}`)).toBe(true);
    expect(box.read('captured')).toBe('');
  });

  it('loads as a zsh plugin from a clone, with no npm and no Node', () => {
    const { box, open, append } = shellUser('zsh', { install: false });
    append(`source '${box.cleanClone()}/oracle.plugin.zsh'`);
    expectOneLine(open('', { env: { PATH: box.pathWith([...POSIX_TOOLS, 'awk']) } }));
    expectOneLine(open());
  });

  it('keeps fish_greeting', () => {
    expect(shellUser('fish', { rc: 'function fish_greeting; echo ahoy; end\n' }).open()).toMatch(/ahoy\n🔮/);
  });

  it('greets login shells without shadowing ~/.profile, which other shells read too', () => {
    const { box, open } = shellUser('bash', { install: false });
    box.write('.profile', 'echo profile ran\n');
    box.oracle(['install'], { env: { SHELL: '/bin/bash' } });
    expect(open('', { args: ['-l'] })).toMatch(/profile ran\n🔮/);
    expectOneLine(open());
    expect(box.run('sh', ['.profile'])).toEqual({ status: 0, stdout: 'profile ran\n', stderr: '' });
  });

  it('follows a ZDOTDIR that is set in .zshenv', () => {
    const { box, open } = shellUser('zsh', { install: false });
    box.write('.zshenv', 'echo noise; ZDOTDIR=~/zsh\n');
    box.oracle(['install', 'zsh']);
    expectOneLine(open());
    expect(box.exists('.zshrc')).toBe(false);
  });
});

describeWith(['fish', 'script'], "fish's own variables", () => {
  it('survive, whatever names the snippet uses', () => {
    const snippet = readFileSync(`${ROOT}/shell/oracle.fish`, 'utf8');
    const declared = [...snippet.matchAll(/set --local (\w+)|read --local.*?((?: \w+)+)(?: <|$)/gm)];
    const names = [...new Set(declared.flatMap(([, set, read]) => (set ?? read).trim().split(' ')))];
    expect(names).toEqual(expect.arrayContaining(['config', 'deck', 'card', 'position']));
    const { box, open } = shellUser('fish', { rc: names.map((name) => `set -U ${name} mine\n`).join('') });
    box.oracle(['en']);
    expectOneLine(open(`echo $${names.join(' $')} >after`));
    expect(box.read('after').trim().split(' ')).toEqual(names.map(() => 'mine'));
  });
});

describeWith(['pwsh', 'script'], "the powershell greeting with Windows' variables", () => {
  it('starts the Node on PATH, or else the one that was noted, and never one in the working folder', () => {
    const { box, open } = shellUser('powershell');
    for (const name of ['node', 'node.exe']) box.write(name, '#!/bin/sh\n: >planted\n', 0o755);
    for (const programs of [[['node.exe', 'node']], []]) {
      const PATH = box.pathWith(programs);
      const env = { OS: 'Windows_NT', APPDATA: box.path('roaming'), LOCALAPPDATA: `${PATH}/local`, PATH };
      expectOneLine(open('', { env }));
      expect(box.exists(`${PATH}/local/answer-oracle/Cache/hand-en`)).toBe(true);
    }
    expect(box.exists('planted')).toBe(false);
  });
});

describeWith(['nu', 'script'], "nushell's config.nu", () => {
  it('still runs when a later Nushell cannot parse the greeting', () => {
    const { box, open } = dealtUser('nushell');
    box.write('.config/nushell/config.nu', 'def mine [] { 6 * 7 }\n');
    box.write(`${box.data}/runtime/shell/oracle.nu`, 'ls --no-such-flag\n');
    expect(open('$"got (mine)"')).toContain('got 42');
  });

  it.each(['ls = ^ls --color', 'open = ^touch opened', 'open = start'])('may have the alias %s', (alias) => {
    const { box, open } = dealtUser('nushell');
    box.write('.config/nushell/config.nu', `alias ${alias}\n`);
    const output = open();
    expectOneLine(output);
    expect(output.replace(/^> .*/gm, '')).not.toMatch(/error|option/i);
    expect(box.exists('opened')).toBe(false);
  });

  it('may replace the hooks', () => {
    const { box, open } = dealtUser('nushell');
    box.write('.config/nushell/config.nu', '$env.config.hooks.pre_prompt = []\n');
    expectOneLine(open());
  });
});

describeWith(['nu'], 'the nushell greeting in a pipe', () => {
  it('has no colour', () => {
    const { box } = dealtUser('nushell');
    const command = `source '${ROOT}/shell/oracle.nu'; oracle_greet; oracle_greet`;
    const { stdout } = box.run(which('nu'), ['-c', command], { env: { TERM: 'xterm' } });
    expect(stdout.match(/^> /gm)).toHaveLength(2);
  });
});
