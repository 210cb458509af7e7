import envPaths from 'env-paths';

export interface Folders {
  config: string;
  cache: string;
  data: string;
}

export function userFolders(env: NodeJS.ProcessEnv = process.env): Folders {
  const defaults = envPaths('answer-oracle', { suffix: '' });
  return {
    config: env.ORACLE_CONFIG_DIR || defaults.config,
    cache: env.ORACLE_CACHE_DIR || defaults.cache,
    data: env.ORACLE_DATA_DIR || defaults.data,
  };
}
