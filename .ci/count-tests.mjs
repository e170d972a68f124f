// Prints "passed failed" from Vitest's JSON report. A test that did not run counts as failed, and
// so does a file that could not load.
import { readFileSync } from 'node:fs';

const report = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const brokenFiles = report.testResults.filter(
  (file) => file.status === 'failed' && file.assertionResults.length === 0
);
const failed = report.numTotalTests - report.numPassedTests + brokenFiles.length;
console.log(`${report.numPassedTests} ${failed}`);
