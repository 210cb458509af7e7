import { Argument, type Command } from 'commander';
import { signIn } from '../../consult/engines/browser/login';
import { SITE_NAMES, type SiteName } from '../../consult/vocabulary';
import { thisContext } from '../consult/options';
import { tell } from '../output';

export function addCommand(program: Command): void {
  program
    .command('login')
    .description('sign in once for the browser engine')
    .addArgument(new Argument('[site]').choices(SITE_NAMES).default('chatgpt'))
    .action((site: SiteName) => signIn(thisContext(), site, tell));
}
