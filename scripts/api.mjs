// npm run api   rewrites the report of the public API, which a test compares with the build
import { writeFileSync } from 'node:fs';
import { describeApi, REPORT_FILE } from './lib/api-report.mjs';
import { buildTypes } from './lib/build-types.mjs';
import { makeScratch } from './lib/build.mjs';

const scratch = makeScratch('api');
try {
  buildTypes(scratch.path);
  writeFileSync(REPORT_FILE, describeApi(scratch.path));
  console.log(REPORT_FILE);
} finally {
  scratch.remove();
}
