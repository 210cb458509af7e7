// What `oracle doctor --site` says.
import { message } from '../../../platform/language';

export const siteText = {
  option: message(
    () => 'try each step of a browser consult, short of sending',
    () => '把浏览器咨询的每一步都试一遍，但不发送',
  ),
  otherSite: message(
    (model: string, site: string) => `${model} is not at that site. Use --site ${site}.`,
    (model, site) => `${model} 不在这个网站上，请改用 --site ${site}。`,
  ),
  waiting: message(
    () => 'Waiting for the browser, which a consult or a sign-in is using.',
    () => '浏览器正被咨询或登录占用，正在等待。',
  ),
  passBotCheck: message(
    () => 'The site shows a bot check. Pass it yourself in the browser window.',
    () => '网站要求人机验证，请在浏览器窗口里自行完成。',
  ),
  arrived: message(
    (layout: string | undefined) => (layout ? `open, in the layout ${layout}` : 'open, in no layout that oracle knows'),
    (layout) => (layout ? `已打开，页面布局是 ${layout}` : '已打开，但不是 oracle 认识的页面布局'),
  ),
  noChoice: message(
    () => 'there is none to choose here',
    () => '这里没有可选项',
  ),
  typed: message(
    () => 'the page took a test line',
    () => '页面接受了一行测试文字',
  ),
  attached: message(
    () => 'the page took a test file',
    () => '页面接受了一个测试文件',
  ),
  canSend: message(
    () => 'the button is ready, and was not pressed',
    () => '发送按钮可用，没有按下',
  ),
  cleared: message(
    () => 'no test line or file is left',
    () => '没有留下测试文字或文件',
  ),
  notCleared: message(
    () => 'the test line or file may still be in the message box',
    () => '测试文字或文件可能还留在输入框里',
  ),
  clearByHand: message(
    (site: string) => `remove it in: oracle login ${site}`,
    (site) => `运行 oracle login ${site}，手动删除`,
  ),
  ownDraft: message(
    () => 'not tried, to keep the draft in the message box',
    () => '输入框里有你的草稿，为保留它而没有尝试',
  ),
  notTried: message(
    () => 'not tried',
    () => '没有尝试',
  ),
  signedOut: message(
    () => 'you are signed out',
    () => '尚未登录',
  ),
  botCheck: message(
    () => 'the site shows a bot check',
    () => '网站要求人机验证',
  ),
  capped: message(
    () => 'the site says that you have reached a usage cap',
    () => '网站提示已达到用量上限',
  ),
  waitForCap: message(
    () => 'wait for the cap to reset',
    () => '等用量恢复后再试',
  ),
  pageChanged: message(
    () => 'the page is not as oracle expects',
    () => '页面和 oracle 预期的不一样',
  ),
  setSelector: message(
    (key: string) => `set ${key} in the config, or report the outline below`,
    (key) => `在配置里设置 ${key}，或把下面的页面结构附在问题报告里`,
  ),
  notOffered: message(
    (cause: string) => cause,
    (cause) => `这个账号没有提供所需的选项（${cause}）`,
  ),
  failed: message(
    (cause: string) => cause,
    (cause) => `这一步失败了（${cause}）`,
  ),
  outline: message(
    () => 'Outline of the page, with none of its text, for a bug report:',
    () => '页面结构（不含页面上的任何文字，可附在问题报告里）：',
  ),
};
