// Names the suites that were skipped for want of a tool. Under .ci/run a skip is a failure.
export default class SkipReporter {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests('skipped')]);
    const names = new Set(skipped.map((test) => /^.*?\(needs [^)]*\)/.exec(test.fullName)?.[0]).filter(Boolean));
    for (const name of names) console.log(`Skipped: ${name}`);
    if (skipped.length > 0 && process.env.FAIL_ON_SKIP) {
      console.error(`${skipped.length} tests were skipped, and FAIL_ON_SKIP is set.`);
      process.exitCode = 1;
    }
  }
}
