import assert from 'node:assert/strict';
import { Driver, Options, ServiceBuilder } from 'selenium-webdriver/firefox.js';
import { ensureFirefox, findFirefox, which } from '../../scripts/tools.mjs';
import { testMainJobs } from './jobs.js';

assert.ifError(ensureFirefox());

testMainJobs('Firefox', () => {
  const options = new Options().setBinary(findFirefox()).addArguments('-headless');
  // With the driver named, Selenium doesn't try to download one.
  return Driver.createSession(options, new ServiceBuilder(which('geckodriver')).build());
});
