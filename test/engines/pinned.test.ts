import { expect, it } from 'vitest';
import pinned from './hashes.json';
import { playScenarios } from './scenarios.js';

// A change here means that replays and replicas no longer agree with older ones: raise PROTOCOL in src/net with it.
it('plays the pinned scenarios to their pinned hashes', () => {
  expect(playScenarios()).toEqual(pinned);
});
