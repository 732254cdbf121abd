/** Waits for the import of an optional peer. If it is missing, the error says what to install. */
export async function need<Module>(loading: Promise<Module>, job: string, packages: string): Promise<Module> {
  try {
    return await loading;
  } catch (cause) {
    if ((cause as { code?: unknown } | undefined)?.code !== 'ERR_MODULE_NOT_FOUND') throw cause;
    const message = `${job} needs packages that are not installed. Run: npm install ${packages}`;
    throw new Error(message, { cause });
  }
}

export const SERVER_PACKAGES = '@colyseus/core@0.16 @colyseus/ws-transport@0.16 @colyseus/schema@3';
export const REDIS_PACKAGES = '@colyseus/redis-presence@0.16 @colyseus/redis-driver@0.16 ioredis@5';
