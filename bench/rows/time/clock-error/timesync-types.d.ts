// The package has no types. These cover what the row uses.
declare module 'timesync/dist/timesync.js' {
  export function create(options: {
    server: string;
    interval: null;
    delay: number;
    repeat: number;
    now(): number;
  }): {
    send(to: string, request: { id: number }): Promise<void>;
    receive(from: string, reply: { id: number; result: number }): void;
    sync(): Promise<void>;
    now(): number;
  };
}
