// WebKitGTK has no headless mode, so `npm test` runs this under xvfb-run.

import assert from 'node:assert/strict';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { ensureWebKit, which } from '../../scripts/tools.mjs';
import { testMainJobs } from './jobs.js';

assert.ifError(ensureWebKit());
// With no graphics card, painting through GL crashes Mesa's software driver on a busy machine.
process.env.WEBKIT_SKIA_ENABLE_CPU_RENDERING = '1';

testMainJobs('WebKit', async () => {
  const service = new DriverService.Builder(which('WebKitWebDriver')).setLoopback(true).build();
  const executor = new Executor(new HttpClient(await service.start()));
  return WebDriver.createSession(executor, new Capabilities(), () => service.kill());
});
