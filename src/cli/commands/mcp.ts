import type { Command } from 'commander';
import { contextFor } from '../../consult/context';
import { requirePackage } from '../../platform/programs';
import { VERSION } from '../../platform/version';

async function mcp(): Promise<void> {
  requirePackage('@modelcontextprotocol/server');
  const { serveMcp } = await import('../../consult/mcp/server');
  serveMcp((cwd) => contextFor(process.env, cwd), VERSION);
}

export function addCommand(program: Command): void {
  program.command('mcp').description('serve consult to agents, over stdio').action(mcp);
}
