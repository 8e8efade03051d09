const table = 'users';
const quotes = /['"]/g;

await client.execute(`SELECT user_id FROM ${table} WHERE name = ${name}`);
//                                                       ^^^^^^^^^^^^^^ error query-lacks-partition-key
await client.execute('SELECT name FROM users WHERE user_id = ? AND tags CONTAINS \'a\' ALLOW FILTERING');
await client.execute(`SELECT name FROM users ${where ? `WHERE ${where}` : ''}`);
alert('Delete users from the list?');
