import type { Command } from 'commander';
import { contextFor } from '../../consult/context';
import { requirePackage } from '../../platform/programs';
import { VERSION } from '../../platform/version';

function addTui(program: Command): void {
  program
    .command('tui')
    .description('browse and start consults in menus')
    .action(async () => (await import('../consult/menus')).runMenus());
}

async function mcp(): Promise<void> {
  requirePackage('@modelcontextprotocol/server');
  const { serveMcp } = await import('../../consult/mcp/server');
  serveMcp((cwd) => contextFor(process.env, cwd), VERSION);
}

function addMcp(program: Command): void {
  program.command('mcp').description('serve consult to agents, over stdio').action(mcp);
}

export function addCommand(program: Command): void {
  addTui(program);
  addMcp(program);
}
