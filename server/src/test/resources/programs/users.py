"""select a user from users by name."""
TABLE = "users"


def run(session, name, column):
    session.execute(
        "SELECT user_id "  # it's by name
        f"FROM {TABLE} WHERE name = %s", [name])
    #                        ^^^^^^^^^ error query-lacks-partition-key
    session.execute('SELECT name FROM users WHERE user_id = %(id)s')
    session.execute(f"UPDATE users SET tags = tags + {{'a'}} WHERE user_id = {name!r}")
    session.execute("UPDATE users SET tags = tags + {{'{}'}} WHERE {column} = ?".format(name, column=column))
    print(r'''Update users from the \'admin\' page''')
