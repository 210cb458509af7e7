import { message } from './language';

const CLIPBOARD_PROGRAMS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'pbcopy', win32: 'powershell.exe' };

export const errorText = {
  noClipboard: message(
    (platform: NodeJS.Platform) =>
      CLIPBOARD_PROGRAMS[platform]
        ? `${CLIPBOARD_PROGRAMS[platform]} could not set the clipboard. Check that it is on PATH, or use --render.`
        : 'No clipboard program worked. Install wl-copy, xclip or xsel, or use --render.',
    (platform) =>
      CLIPBOARD_PROGRAMS[platform]
        ? `${CLIPBOARD_PROGRAMS[platform]} 无法写入剪贴板。请检查它是否在 PATH 里，或改用 --render。`
        : '没有可用的剪贴板程序。请安装 wl-copy、xclip 或 xsel，或改用 --render。',
  ),
  wouldBeTooLarge: message(
    (path: string, limit: string) => `${path} would pass its limit of ${limit}. Add less to it.`,
    (path, limit) => `这样 ${path} 会超过 ${limit} 的上限，请少加一些。`,
  ),
  foreignHome: message(
    (path: string) =>
      `${path} is in another user's home, and you are root. Run this as that user, or with root's own HOME (sudo -H).`,
    (path) =>
      `你现在是 root，而 ${path} 在其他用户的主目录里。请以该用户的身份运行，或改用 root 自己的 HOME（sudo -H）。`,
  ),
  locked: message(
    (lock: string) => `${lock} stays locked. If no other oracle is running, delete it.`,
    (lock) => `${lock} 一直被锁着。如果没有别的 oracle 在运行，请删除它。`,
  ),
  lockLost: message(
    (lock: string) => `Another oracle took over ${lock} while this one stood still. Run the command again.`,
    (lock) => `这个 oracle 停顿期间，另一个接管了 ${lock}。请重新运行这条命令。`,
  ),
  gitLocked: message(
    (lock: string) => `git holds ${lock}. Try again, or delete that file if no git is running.`,
    (lock) => `git 正占用 ${lock}。请重试；如果没有 git 在运行，请删除这个文件。`,
  ),
  missingPackage: message(
    (name: string, command: string) => `This needs the package ${name}. Install it with: ${command}`,
    (name, command) => `这个功能需要 ${name} 包。安装命令：${command}`,
  ),
  tooLarge: message(
    (name: string, limit: string) => `${name} is over the limit of ${limit}. Shorten it.`,
    (name, limit) => `${name} 超过了 ${limit} 的上限，请删减一些。`,
  ),
  notAFile: message(
    (path: string) => `${path} is not a regular file. Move it aside.`,
    (path) => `${path} 不是普通文件，请把它移走。`,
  ),
  deviceName: message(
    (path: string) => `${path} has a name that Windows keeps for a device. Choose another.`,
    (path) => `${path} 的名字是 Windows 留给设备的，请换一个。`,
  ),
  standardInput: message(
    () => 'Standard input',
    () => '标准输入',
  ),
  notText: message(
    (name: string) => `${name} is not UTF-8 or UTF-16 text. Save it as UTF-8.`,
    (name) => `${name} 不是 UTF-8 或 UTF-16 文本，请另存为 UTF-8。`,
  ),
  output: message(
    () => 'the output',
    () => '标准输出',
  ),
  denied: message(
    () => 'permission denied. Check its owner and mode.',
    () => '没有权限。请检查它的所有者和权限。',
  ),
  readOnly: message(
    () => 'the file system is read-only. Use a writable one.',
    () => '文件系统是只读的。请换一个可写的位置。',
  ),
  diskFull: message(
    () => 'the disk is full. Free some space and try again.',
    () => '磁盘已满。请腾出空间后重试。',
  ),
  overQuota: message(
    () => 'the disk quota is used up. Free some space and try again.',
    () => '磁盘配额已用完。请腾出空间后重试。',
  ),
  missing: message(
    () => 'it does not exist. Check the path.',
    () => '找不到这个路径，请检查是否写对。',
  ),
  isFolder: message(
    () => 'it is a folder. Name a file.',
    () => '这是一个文件夹。请指定文件。',
  ),
  notFolder: message(
    () => 'part of the path is not a folder. Check the path.',
    () => '路径中有一段不是文件夹。请检查路径。',
  ),
  inTheWay: message(
    () => 'a file is in the way. Move it aside.',
    () => '这个位置已经有文件了。请把它移走。',
  ),
  linkLoop: message(
    () => 'its links form a loop. Mend the link.',
    () => '符号链接形成了循环。请修正链接。',
  ),
  cannot: message(
    (action: 'read' | 'write' | 'use', path: string, problem: string) => `Cannot ${action} ${path}: ${problem}`,
    (action, path, problem) =>
      `${{ read: '无法读取', write: '无法写入', use: '无法使用' }[action]} ${path}：${problem}`,
  ),
  noWorkingFolder: message(
    () => 'The working folder has been deleted. Change to another.',
    () => '当前目录已被删除，请切换到别的目录。',
  ),
  notOneOf: message(
    (name: string, value: string, choices: readonly string[]) =>
      `${name} cannot be "${value}". Use one of: ${choices.join(', ')}.`,
    (name, value, choices) => `${name} 不能是“${value}”。可选：${choices.join('、')}。`,
  ),
};
