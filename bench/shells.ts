import { spawnSync } from 'node:child_process';
import { CLI, type Home, median, scratchHome, verdict } from './measure';

interface Subject {
  program: string;
  rc: string;
  /** Leaves at the first prompt. */
  leave: string;
  rounds: number;
  /** The budget, as a share of fortune's time or of the shell's own start. */
  budget?: { share: number; of: 'fortune' | 'start' };
}

const UNDER_FORTUNE = { share: 0.3, of: 'fortune' } as const;
// PowerShell would otherwise use the network as it starts.
const OFFLINE = { POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' };

const SHELLS: Record<string, Subject> = {
  bash: { program: 'bash', rc: '.bashrc', leave: 'PROMPT_COMMAND=exit', rounds: 400, budget: UNDER_FORTUNE },
  zsh: {
    program: 'zsh',
    rc: '.zshrc',
    leave: 'leave() { exit }; precmd_functions+=(leave)',
    rounds: 400,
    budget: UNDER_FORTUNE,
  },
  fish: {
    program: 'fish',
    rc: '.config/fish/config.fish',
    leave: 'function leave --on-event fish_prompt; commandline -f exit; end',
    rounds: 400,
    budget: UNDER_FORTUNE,
  },
  powershell: {
    program: 'pwsh',
    rc: '.config/powershell/Microsoft.PowerShell_profile.ps1',
    leave: '[Environment]::Exit(0)',
    rounds: 30,
    budget: { share: 0.25, of: 'start' },
  },
  nushell: {
    program: 'nu',
    rc: '.config/nushell/autoload/oracle.nu',
    leave: '$env.config.hooks.pre_prompt ++= [{|| exit }]',
    rounds: 200,
  },
};

// Runs on a terminal made by `script`, and times each shell from its start until it leaves at its first prompt.
const TIMER = `
const { spawnSync } = require('node:child_process');
const [shell, rounds, ...homes] = process.argv.slice(2);
const times = homes.map(() => []);
for (let round = 0; round < rounds; round++) {
  for (let turn = 0; turn < homes.length; turn++) {
    const index = (round + turn) % homes.length;
    const start = performance.now();
    spawnSync(shell, [], { stdio: 'inherit', env: { ...process.env, HOME: homes[index] } });
    times[index].push(performance.now() - start);
  }
}
require('node:fs').writeFileSync('times.json', JSON.stringify(times));
`;

function homeWith(shell: string, { rc, leave }: Subject, line: string, ownLines?: number): Home {
  const home = scratchHome(ownLines);
  // Without these folders, fish 3 and fish 4 start indexing manual pages in the background.
  for (const folder of ['.local/share', '.cache']) home.write(`${folder}/fish/generated_completions/none`, '');
  home.write(rc, `${line}\n`);
  if (ownLines !== undefined) {
    home.run(process.execPath, CLI, 'install', shell);
    if (ownLines > 0) home.run(process.execPath, CLI, 'config', 'lang', 'en');
    home.run(process.execPath, CLI);
  }
  home.run('sh', '-c', 'printf "%s\\n" "$1" >>"$2"', 'sh', leave, rc);
  return home;
}

export function benchGreeting(): void {
  for (const [shell, subject] of Object.entries(SHELLS).filter(([name]) => name === (process.env.ONLY ?? name))) {
    const { program, rounds, budget } = subject;
    const home = (line: string, ownLines?: number): Home => homeWith(shell, subject, line, ownLines);
    const homes = [home(''), home('fortune'), home('', 0), home('', 5000)];
    const driver = scratchHome();
    driver.run('fortune');
    driver.write('timer.cjs', TIMER);
    const command = `node timer.cjs ${program} ${rounds} ${homes.map(({ path }) => path).join(' ')}`;
    const { stdout } = spawnSync('script', ['-qec', command, '/dev/null'], {
      cwd: driver.path,
      env: { ...driver.env, ...OFFLINE },
      encoding: 'utf8',
      maxBuffer: 1 << 28,
    });
    if (stdout.split('🔮').length - 1 !== 2 * rounds) throw new Error(`${shell} did not greet every time.`);
    const [empty = [], ...others] = JSON.parse(driver.run('cat', 'times.json')) as number[][];
    const [fortune = 0, ...greetings] = others.map((times) =>
      median(times.map((time, round) => time - (empty[round] ?? 0))),
    );
    const against = budget?.of ?? 'start';
    const base = against === 'fortune' ? fortune : median(empty);
    greetings.forEach((added, index) => {
      const figure = `${(added / base).toFixed(2)}× ${against} (${added.toFixed(2)} / ${base.toFixed(2)} ms)`;
      verdict(
        `${shell} greeting${index ? ', settings, 5,000 own lines' : ''}`,
        figure,
        budget ? `${budget.share.toFixed(2)}×` : '(no budget)',
        added / base <= (budget?.share ?? Infinity),
      );
    });
  }
}
