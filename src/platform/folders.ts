export interface Folders {
  config: string;
  cache: string;
  data: string;
}

/** lib.sh and the snippets, which may start no Node, name the same folders. */
export function userFolders(): Folders {
  // Loaded here, where its absence from a bare clone can be explained.
  const envPaths: typeof import('env-paths') = require('env-paths');
  const usual = envPaths('answer-oracle', { suffix: '' });
  return {
    config: process.env.ORACLE_CONFIG_DIR || usual.config,
    cache: process.env.ORACLE_CACHE_DIR || usual.cache,
    data: process.env.ORACLE_DATA_DIR || usual.data,
  };
}
