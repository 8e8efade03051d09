import { Client } from 'cassandra-driver';

const table = 'users';
run(`SELECT kind FROM ${table} WHERE user_id = ?`);
//          ^^^^ error unknown-column
run(['SELECT at FROM events', 'WHERE tenant = ?', 'AND day = ?'].join(' '));
batch([{ query: 'DELETE FROM events WHERE tenant = ?', params }]);
//                                        ^^^^^^^^^^ error query-lacks-partition-key
it('SELECT from events returns the row', () => {});

export function given(table: string) {
  return run(`SELECT kind FROM ${table} WHERE tenant = ? AND day = ?`);
}
