import type { Finding } from '../platform/errors';
import { message } from '../platform/language';

export const ok = (detail: string): Finding => ({ status: 'ok', detail });
export const off = (detail: string, fix?: string): Finding => ({ status: 'off', detail, fix });
export const problem = (detail: string, fix: string): Finding => ({ status: 'problem', detail, fix });

export const setupCheckText = {
  lfsFails: message(
    (hook: string) => `git lfs install and git lfs update fail while ${hook} holds the oracle block`,
    (hook) => `只要 ${hook} 里有 oracle 配置块，git lfs install 和 git lfs update 就会失败`,
  ),
  hookDisabled: message(
    () => 'hook.oracle.enabled is false',
    () => 'hook.oracle.enabled 被设成了 false',
  ),
  huskyOff: message(
    () => 'HUSKY=0 turns husky off',
    () => 'HUSKY=0 关闭了 husky',
  ),
  noHusky: message(
    () => 'husky is not set up in this work tree',
    () => '这个工作区还没有初始化 husky',
  ),
  notExecutable: message(
    (hook: string) => `git skips ${hook}, which is not executable`,
    (hook) => `${hook} 没有执行权限，git 会跳过它`,
  ),
  configIgnored: message(
    (version: string | undefined) => `git ${version} ignores hooks in its config`,
    (version) => `git ${version} 不支持写在配置里的钩子`,
  ),
  neverRun: message(
    (file: string) => `nothing runs the oracle line in ${file}`,
    (file) => `${file} 里调用 oracle 的那一行不会被执行`,
  ),
  blockLost: message(
    (file: string) => `${file} has lost the oracle block`,
    (file) => `${file} 里的 oracle 配置块不见了`,
  ),
  notInstalled: message(
    () => 'not installed',
    () => '未安装',
  ),
  noRepository: message(
    () => 'not in a git repository',
    () => '当前不在 git 仓库里',
  ),
  gone: message(
    (folder: string) => `${folder} is gone`,
    (folder) => `${folder} 不见了`,
  ),
  stranded: message(
    (kept: string) => `your own hook in ${kept} no longer runs`,
    (kept) => `你自己的钩子 ${kept} 已经不再运行`,
  ),
  mergeHook: message(
    (hook: string) => `merge it into ${hook}, and delete it`,
    (hook) => `把它合并到 ${hook}，然后删除它`,
  ),
  gitConfig: message(
    () => "git's config",
    () => 'git 配置',
  ),
  quietVariable: message(
    () => 'ORACLE_QUIET silences it',
    () => '已被 ORACLE_QUIET 静音',
  ),
  unattended: message(
    (variable: string) => `${variable} marks a coding agent or a build server, so commits made here get no line`,
    (variable) => `${variable} 表明这里是编程助手或构建服务器，所以在这里提交不会出声`,
  ),
  quietSetting: message(
    () => 'oracle.quiet silences it',
    () => '已被 oracle.quiet 静音',
  ),
  willErase: message(
    (owner: string, hook: string) => `${owner} will erase the oracle block in ${hook}`,
    (owner, hook) => `${owner} 会抹掉 ${hook} 里的 oracle 配置块`,
  ),
  noBlock: message(
    (file: string) => `${file} has no oracle block`,
    (file) => `${file} 里没有 oracle 配置块`,
  ),
  belowInstantPrompt: message(
    (file: string) => `the block in ${file} is below powerlevel10k's instant prompt`,
    (file) => `${file} 里的配置块排在了 powerlevel10k 的 instant prompt 之后`,
  ),
  oldBlock: message(
    (file: string) => `the block in ${file} is outdated`,
    (file) => `${file} 里的配置块已过时`,
  ),
  loadedByHand: message(
    (file: string) => `loaded by your own line in ${file}`,
    (file) => `由你自己写在 ${file} 里的命令加载`,
  ),
  notCopied: message(
    () => 'not copied',
    () => '尚未复制',
  ),
  oldCopy: message(
    (folder: string) => `the copy in ${folder} is outdated`,
    (folder) => `${folder} 里的副本已过时`,
  ),
  notOnPath: message(
    () => 'answer-oracle is not on PATH',
    () => 'PATH 里没有 answer-oracle',
  ),
  installWithNpm: message(
    () => 'install it with npm install -g',
    () => '用 npm install -g 安装',
  ),
  useLongName: message(
    (path: string) => `${path} (type the long name: oracle is not ours here)`,
    (path) => `${path}（这里的 oracle 不指向本程序，请输入全名）`,
  ),
  pluginVersion: message(
    (version: string) => `version ${version}`,
    (version) => `版本 ${version}`,
  ),
  pluginDiffers: message(
    (installed: string, version: string) => `version ${installed}, beside ${version} here`,
    (installed, version) => `插件的版本是 ${installed}，而本程序是 ${version}`,
  ),
  updateOlder: message(
    () => 'update the older one (/plugin in Claude Code)',
    () => '更新较旧的那个（插件可在 Claude Code 里用 /plugin 更新）',
  ),
  noPlugin: message(
    () => 'not installed in Claude Code',
    () => '未在 Claude Code 里安装',
  ),
  addPlugin: message(
    () => '/plugin marketplace add, then /plugin install oracle@oracle',
    () => '先运行 /plugin marketplace add，再运行 /plugin install oracle@oracle',
  ),
  mendFile: message(
    () => 'mend that file, then run oracle doctor again',
    () => '修好该文件，再运行一次 oracle doctor',
  ),
};
