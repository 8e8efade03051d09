from cassandra.cluster import Cluster

def documented():
    """SELECT from events and return the rows."""
    query = "SELECT at FROM events WHERE tenant = %s"
    #                                    ^^^^^^^^^^^ error query-lacks-partition-key
    "A note on the query."
    run(query)
    run("SELECT at FORM events WHERE tenant = %s AND day = %s")
    #              ^^^^ error syntax-error
    run("SELECT at FROM %s.events WHERE tenant = %%s" % keyspace)
    #                                   ^^^^^^^^^^^^ error query-lacks-partition-key
    run("SELECT at FROM events WHERE tenant = %s " \
        "AND day = %s")

def first_in_its_block():
    query = "SELECT at FROM events WHERE tenant = %s"
    query += " AND day = %s"

def branches(brief):
    if brief:
        query = "SELECT at FROM events WHERE tenant = %s"
    else:
        query = "SELECT kind FROM events WHERE tenant = %s"
    query += " AND day = %s"

def wrapped(rest):
    run(("SELECT at FROM events "
         "WHERE tenant = %s ") + rest)
    text = textwrap.dedent("""
        SELECT at FROM events WHERE tenant = %s
    """)
    text += " AND day = %s"
    parts = ["SELECT at FROM events WHERE tenant = %s"]
    parts.append("AND day = %s")
