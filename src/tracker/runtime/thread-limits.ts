/**
 * Left alone, V8 lets the space for new objects grow to about 200 MB. And unless the limit on the rest is under
 * 2 GiB, it lets that grow to four times what is in use.
 */
export const THREAD_LIMITS = { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 2000 };
