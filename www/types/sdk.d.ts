// What the page uses of `@colyseus/sdk`. Its own declarations need Node's and its server's, and don't pass `--strict`.

export interface Room {
  readonly roomId: string;
  readonly reconnection: { enabled: boolean };
  readonly connection: { close(): void };
  onMessage(type: '*', hear: (type: string | number, message: unknown) => void): void;
  onLeave(hear: (code: number) => void): void;
  send(type: string, message?: unknown): void;
  leave(): Promise<number>;
  removeAllListeners(): void;
}

export class Client {
  constructor(server: string);
  create(type: string, options: object): Promise<Room>;
  joinById(id: string, options: object): Promise<Room>;
}
