import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { firefox } from 'playwright-core';

/** Keeps the browser to the pages on this machine. */
export const QUIET = {
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.trr.mode': 5,
  'datareporting.policy.dataSubmissionEnabled': false,
  'browser.shell.checkDefaultBrowser': false,
  'browser.aboutwelcome.enabled': false,
  'dom.max_script_run_time': 0,
};

/**
 * Starts an ordinary Firefox, driven over WebDriver BiDi. playwright-core is held at 1.64 for this: 1.66 sends a
 * command that Firefox ESR 153 lacks.
 */
export function launchFirefox() {
  const { FIREFOX, PATH = '' } = process.env;
  const onPath = PATH.split(delimiter).map((folder) => join(folder, 'firefox-esr'));
  const executablePath = FIREFOX ?? onPath.find((file) => existsSync(file));
  if (!executablePath) throw new Error('Install firefox-esr, or set FIREFOX to its path.');
  return firefox.launch({ channel: 'moz-firefox', executablePath, firefoxUserPrefs: QUIET });
}
