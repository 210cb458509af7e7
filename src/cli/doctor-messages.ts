import { message } from '../platform/language';

/** By the name of a row. Those of programs stay as they are. */
const CHINESE_LABELS: Record<string, string> = {
  language: '语言',
  config: '配置目录',
  cache: '缓存目录',
  data: '数据目录',
  settings: '设置',
  answers: '句子',
  deck: '牌堆',
  greeting: '问候',
  command: '命令',
  hook: '提交钩子',
  scripts: '脚本',
  plugin: '插件',
  consult: '咨询',
  unused: '未使用',
  engine: '引擎',
  keys: 'API 密钥',
  browser: '浏览器',
  driver: '浏览器驱动',
  page: '页面',
  model: '模型',
  effort: '思考强度',
  prompt: '输入',
  upload: '上传',
  send: '发送',
  'clean-up': '清理',
};

export const doctorText = {
  fix: message(
    (fix: string) => `fix: ${fix}`,
    (fix) => `解决办法：${fix}`,
  ),
  withHint: message(
    (line: string, fix: string) => `${line} (${fix})`,
    (line, fix) => `${line}（${fix}）`,
  ),
  versions: message(
    (version: string, node: string) => `${version} on Node ${node}`,
    (version, node) => `${version}，运行于 Node ${node}`,
  ),
  langOfSystem: message(
    (lang: string) => `${lang}, following your system's language`,
    (lang) => `${lang}，跟随系统语言`,
  ),
  langOfVariable: message(
    (lang: string) => `${lang}, set by ORACLE_LANG`,
    (lang) => `${lang}，由环境变量 ORACLE_LANG 指定`,
  ),
  langOfSetting: message(
    (lang: string) => `${lang}, set with oracle config lang`,
    (lang) => `${lang}，由 oracle config lang 设置`,
  ),
  label: message(
    (name: string) => name,
    (name) => CHINESE_LABELS[name] ?? name,
  ),
};
