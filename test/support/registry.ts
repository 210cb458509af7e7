import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sendJson, serve } from './server';
import { ROOT } from './tools';

/** An npm registry on loopback that serves this checkout's dependencies, so that installs need no network. */
export async function localRegistry(box) {
  const { url } = await serve((request, response) => {
    const [, name, isTarball] = /^\/(.*?)(\.tgz)?$/.exec(decodeURIComponent(request.url));
    const folder = join(ROOT, 'node_modules', name);
    if (!box.exists(folder)) return sendJson(response, {}, 404);
    if (isTarball) {
      const tarball = box.run('tar', ['-czf', '-', '-C', folder, '.'], { encoding: 'buffer' });
      return response.end(tarball.stdout);
    }
    const manifest = {
      ...JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')),
      dist: { tarball: `${url}/${name}.tgz` },
    };
    sendJson(response, { name, 'dist-tags': { latest: manifest.version }, versions: { [manifest.version]: manifest } });
  });
  return { npm_config_registry: url, npm_config_audit: 'false', npm_config_update_notifier: 'false' };
}
