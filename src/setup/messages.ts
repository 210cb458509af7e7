import { message } from '../platform/language';

const EACH_REPOSITORY = "find . -maxdepth 2 -name .git -execdir oracle install hook ';'";

export const setupText = {
  olderHook: message(
    (kept: string, file: string) => `${kept} holds an older hook. Merge it into ${file}, or delete it.`,
    (kept, file) => `${kept} 里还有一个旧钩子。请把它合并到 ${file}，或者删除它。`,
  ),
  movedAside: message(
    (kept: string) => `to ${kept}, where it keeps running`,
    (kept) => `移到 ${kept}，它在那里照常运行`,
  ),
  withLine: message(
    (line: string) => `with the line:\n  ${line}`,
    (line) => `写入这一行：\n  ${line}`,
  ),
  addToReadOnly: message(
    (line: string) => `is read-only. Add this line to it yourself:\n  ${line}`,
    (line) => `是只读的。请手动加入这一行：\n  ${line}`,
  ),
  addToSigned: message(
    (line: string) => `is signed. Add this line to it and sign it again:\n  ${line}`,
    (line) => `带有签名。请加入这一行，然后重新签名：\n  ${line}`,
  ),
  addLine: message(
    (line: string) => `to add the line:\n  ${line}`,
    (line) => `加入这一行：\n  ${line}`,
  ),
  removeFromReadOnly: message(
    () => 'is read-only. Remove the oracle block yourself.',
    () => '是只读的。请手动删除其中的 oracle 配置块。',
  ),
  movedBack: message(
    (file: string) => `back to ${file}`,
    (file) => `移回 ${file}`,
  ),
  removeBlock: message(
    () => 'to remove the oracle block',
    () => '去掉其中的 oracle 配置块',
  ),
  heldNothingElse: message(
    () => 'as it held nothing else',
    () => '因为里面没有别的内容',
  ),
  tracked: message(
    () =>
      'as git tracks it. In its repository, remove it for everyone with: oracle uninstall hook\n  or silence it for yourself with: git config oracle.quiet true',
    () =>
      '因为它已纳入 git 管理。要为所有人移除，请在该仓库里运行：oracle uninstall hook\n  只想自己关掉：git config oracle.quiet true',
  ),
  keep: message(
    (path: string, detail: string, isDry: boolean) => `${isDry ? 'Would keep' : 'Kept'} ${path} ${detail}`,
    (path, detail, isDry) => `${isDry ? '将' : '已'}保留 ${path}，${detail}`,
  ),
  unused: message(
    () => 'as nothing uses it any more',
    () => '因为已经用不到了',
  ),
  utf16: message(
    (file: string) => `${file} is UTF-16, which a shell cannot read. Save it as UTF-8.`,
    (file) => `${file} 是 UTF-16 编码，shell 无法读取。请另存为 UTF-8。`,
  ),
  noPowerShell: message(
    () => 'Neither pwsh nor powershell answered. Check that one is on PATH and starts, or name another shell.',
    () => 'pwsh 和 powershell 都没有响应。请检查它们是否在 PATH 里、能否启动，或指定别的 shell。',
  ),
  executionPolicy: message(
    () => 'No PowerShell here may run a profile. Allow it with: Set-ExecutionPolicy -Scope CurrentUser RemoteSigned',
    () =>
      '这台机器上的 PowerShell 都不允许运行配置文件。要允许，请运行：Set-ExecutionPolicy -Scope CurrentUser RemoteSigned',
  ),
  lineBreak: message(
    (path: string) => `The path ${path} holds a line break. Use another folder.`,
    (path) => `路径 ${path} 里有换行符，请换一个文件夹。`,
  ),
  noRepository: message(
    (folder: string) => `git finds no repository at ${folder}. Run this inside one, or add --global.`,
    (folder) => `${folder} 不在 git 仓库里。请在仓库里运行，或加上 --global。`,
  ),
  foreignRepository: message(
    (folder: string) => `git refuses the repository at ${folder}, which is another user's. Run this as its owner.`,
    (folder) => `${folder} 所在的仓库属于其他用户，git 拒绝访问。请以仓库所有者的身份运行。`,
  ),
  noGit: message(
    () => 'git is not on PATH. Install it first.',
    () => 'PATH 里没有 git，请先安装。',
  ),
  noDeveloperTools: message(
    () => "git is not installed. It comes with Apple's developer tools: xcode-select --install",
    () => '还没有安装 git。它包含在 Apple 的开发者工具里：xcode-select --install',
  ),
  oldGit: message(
    (needed: string, found: string | undefined) =>
      `--global needs git ${needed} or later, and this is ${found ?? 'missing'}. Update git, or run this in a repository, or in the folder that holds them all:\n  ${EACH_REPOSITORY}`,
    (needed, found) =>
      `--global 需要 git ${needed} 或更高版本，${found ? `当前版本是 ${found}` : '但没有找到 git'}。请升级 git，或在某个仓库里、或存放各个仓库的文件夹里运行：\n  ${EACH_REPOSITORY}`,
  ),
  oldShell: message(
    (shell: string, needed: string, found: string) =>
      `The greeting needs ${shell} ${needed} or later, and this is ${found}. Update ${shell} first.`,
    (shell, needed, found) => `问候需要 ${shell} ${needed} 或更高版本，当前版本是 ${found}。请先升级 ${shell}。`,
  ),
  sharedHooks: message(
    (hooks: string) =>
      `Other repositories may share the hooks in ${hooks}. To cheer in all of them, run: oracle install hook --shared`,
    (hooks) => `其他仓库可能也在用 ${hooks} 里的钩子。要在所有这些仓库里启用，请运行：oracle install hook --shared`,
  ),
  addToLefthook: message(
    (hook: string, line: string) => `is lefthook's. Add a ${hook} command to it that runs:\n  ${line}`,
    (hook, line) => `由 lefthook 管理。请在里面添加一条 ${hook} 命令，内容是：\n  ${line}`,
  ),
  create: message(
    (path: string, detail: string, isDry: boolean) => `${isDry ? 'Would create' : 'Created'} ${path} ${detail}`,
    (path, detail, isDry) => `${isDry ? '将' : '已'}创建 ${path}，${detail}`,
  ),
  edit: message(
    (path: string, detail: string, isDry: boolean) => `${isDry ? 'Would edit' : 'Edited'} ${path} ${detail}`,
    (path, detail, isDry) => `${isDry ? '将' : '已'}修改 ${path}，${detail}`,
  ),
  move: message(
    (path: string, detail: string, isDry: boolean) => `${isDry ? 'Would move' : 'Moved'} ${path} ${detail}`,
    (path, detail, isDry) => `${isDry ? '将会' : '已'}把 ${path} ${detail}`,
  ),
  remove: message(
    (path: string, detail: string, isDry: boolean) => `${isDry ? 'Would remove' : 'Removed'} ${path} ${detail}`,
    (path, detail, isDry) => `${isDry ? '将' : '已'}删除 ${path}，${detail}`,
  ),
  copy: message(
    (path: string, isDry: boolean) => `${isDry ? 'Would copy' : 'Copied'} the scripts to ${path}`,
    (path, isDry) => `${isDry ? '将' : '已'}复制脚本到 ${path}`,
  ),
  unknownShell: message(
    (names: string[]) => `Your shell is not one of ${names.join(', ')}. Name one: oracle install bash`,
    (names) => `目前只支持 ${names.join('、')}，你的 shell 不在其中。请指定一个，例如：oracle install bash`,
  ),
  changeLook: message(
    (command: string, style: string) => `Change its look with: ${command} config style ${style}`,
    (command, style) => `想换个样式：${command} config style ${style}`,
  ),
  greetsFirst: message(
    () => 'The greeting runs above the instant prompt and sees no variable set below it, so use oracle config instead.',
    () => '问候在 instant prompt 之前运行，读不到在它之后设置的变量，请改用 oracle config 来设置。',
  ),
  whatWorks: message(
    (detail: string, fix: string) => `${detail}. What works: ${fix}`,
    (detail, fix) => `${detail}。解决办法：${fix}`,
  ),
  englishSubject: message(
    (scope: string) =>
      `An English commit subject gets an English line. For Chinese always: git config ${scope}oracle.lang zh`,
    (scope) => `提交标题是英文时，抽到的也是英文句子。想始终用中文：git config ${scope}oracle.lang zh`,
  ),
  forHookOnly: message(
    (option: string) => `--${option} is for the commit hook. Name it: oracle install hook`,
    (option) => `--${option} 只用于提交钩子。请写明 hook：oracle install hook`,
  ),
  nextCommit: message(
    () => 'Your next commit gets a line.',
    () => '下次提交时，你就会收到一句话。',
  ),
  openTerminal: message(
    () => 'Open a new terminal to be greeted.',
    () => '打开一个新终端，就能看到问候。',
  ),
  installedAlready: message(
    () => 'Installed already. Nothing to change.',
    () => '已经安装过了，无需改动。',
  ),
  nothingInstalled: message(
    () => 'Not installed. Nothing to change.',
    () => '尚未安装，无需改动。',
  ),
  stillGlobal: message(
    () => 'The hook is still on for all repositories. To silence this one: git config oracle.quiet true',
    () => '对所有仓库生效的钩子仍然开着。要在这个仓库里关掉它：git config oracle.quiet true',
  ),
  ownerRewrites: message(
    (owner: string) => `${owner} rewrites its hook file, so the line went where ${owner} will find it.`,
    (owner) => `${owner} 会重写自己的钩子文件，所以这一行加在了 ${owner} 能读到的地方。`,
  ),
};
