import { message } from '../platform/language';

export const consultCheckText = {
  notInstalled: message(
    () => 'not installed',
    () => '未安装',
  ),
  ignoredKeys: message(
    (keys: string) => `not used in config.json: ${keys}`,
    (keys) => `config.json 里的这些设置不起作用：${keys}`,
  ),
  unusedVariables: message(
    (names: string) => `set, but not used by a consult: ${names}`,
    (names) => `这些环境变量已设置，但咨询不会使用：${names}`,
  ),
  engineOfVariable: message(
    (engine: string) => `${engine}, from ORACLE_ENGINE or ORACLE_REMOTE_HOST`,
    (engine) => `${engine}，由 ORACLE_ENGINE 或 ORACLE_REMOTE_HOST 指定`,
  ),
  noSuchEngine: message(
    () => 'ORACLE_ENGINE names no engine',
    () => 'ORACLE_ENGINE 的值不是可用的引擎',
  ),
  correctEngine: message(
    () => 'make it api, browser or paste, or unset it',
    () => '把它改成 api、browser 或 paste，或者取消这个变量',
  ),
  routeWithKey: message(
    (url: string, key: string) => `${url}, with ${key}`,
    (url, key) => `${url}，使用 ${key}`,
  ),
  routeWithoutKey: message(
    (url: string) => `${url}, with no key`,
    (url) => `${url}，没有密钥`,
  ),
  setKey: message(
    (key: string) => `set ${key}`,
    (key) => `设置 ${key}`,
  ),
  browserByDefault: message(
    () => 'a consult uses the browser unless you add --engine api',
    () => '不加 --engine api 时，咨询会使用浏览器',
  ),
  noKeys: message(
    () => 'none is set, so a consult uses the browser',
    () => '一个都没有设置，咨询会通过浏览器进行',
  ),
  noSuchBrowser: message(
    (path: string) => `${path} does not exist`,
    (path) => `${path} 不存在`,
  ),
  correctBrowser: message(
    () => 'correct CHROME_PATH or browser.chromePath',
    () => '修正 CHROME_PATH 或 browser.chromePath',
  ),
  noBrowser: message(
    () => 'no Chrome or Chromium',
    () => '没有找到 Chrome 或 Chromium',
  ),
  installBrowser: message(
    () => 'install one, or set CHROME_PATH',
    () => '安装其中一个，或设置 CHROME_PATH',
  ),
  edit: message(
    (path: string) => `edit ${path}`,
    (path) => `修改 ${path}`,
  ),
};
